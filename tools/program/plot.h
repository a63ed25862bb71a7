#pragma once
#include "library/freqbias.h"

/* Fail now if a plot could not be written to this path; do nothing with NULL. */
void fb_check_plot(const char *path);
/* Draw the answer there; do nothing with NULL. */
void fb_draw_plot(const char *path, const fb_answer *answer);
