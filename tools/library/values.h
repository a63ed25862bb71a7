/* Values in metres would drag a network's weights far from their start. So the commands
   train on values of mean 0 and size 1, and give results back in the user's units. These
   functions change y in place, and leave scratch in the arena. */
#pragma once
#include "geometry/points.h"

typedef struct {
    double centre, scale; /* a value is centre + scale * y */
} fb_units;
/* The mean of y under the weights of X. */
double fb_weighted_mean(fb_points X, const double *y);
/* Subtract that mean from y, and return it. */
double fb_centre(fb_points X, double *y);
/* Give y the mean 0 and the root mean square 1, and return the way back. */
fb_units fb_standardise(fb_points X, double *y);
