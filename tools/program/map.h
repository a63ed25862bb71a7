/* Maps. The script lives in the arena. */
#pragma once
#include "library/freqbias.h"

/* The gnuplot commands that draw an answer which has coordinates. */
const char *fb_map_script(const fb_answer *answer);
