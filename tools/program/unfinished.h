/* A file that is whole or absent. There is never more than one that is unfinished, and it
   is open until the arena is released. */
#pragma once
#include <stdio.h>

/* Open a new file beside the path. Unless it is finished, it goes on release or a signal. */
FILE *fb_begin_file(const char *path);
/* Check that it was all written, and put it in the path's place. */
void fb_finish_file(FILE *file, const char *path);
