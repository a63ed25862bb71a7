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
