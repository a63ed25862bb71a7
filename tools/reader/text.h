#pragma once
#include <stddef.h>

/* All the bytes of a file, unpacked if it is gzipped; "-" is standard input. */
char *fb_slurp(const char *path, size_t *size);
/* A file's text in UTF-8, with lines that end in \n. Messages call the file by this name. */
const char *fb_read_text(const char *path, const char *name);
