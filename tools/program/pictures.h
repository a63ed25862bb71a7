/* What to draw. The script lives in the arena. */
#pragma once
#include "library/freqbias.h"

/* The gnuplot commands that draw this answer from the blocks $data and $stations. */
const char *fb_plot_script(const fb_answer *answer);
