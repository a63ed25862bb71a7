/* The option --plot. The named file is either the whole new picture or just what it was
   before, however the program ends. Open files stay in the arena until it is released. */
#pragma once
#include "library/freqbias.h"

/* Fail now if a plot could not be written to this path, or would replace the output or one
   of these inputs, which may be NULL. Do nothing if the path is NULL. */
void fb_check_plot(const char *path, const char *input, const char *second_input);
/* Draw the answer there; do nothing with NULL. */
void fb_draw_plot(const char *path, const fb_answer *answer);
