/* The library's limits, and the checks on what a caller passes. Each names an argument as
   the header does. A copy of the caller's points lives in the arena. */
#pragma once
#include "geometry/points.h"

enum { FB_MOST_POINTS = 200000, FB_MOST_DIMENSIONS = 100, FB_MOST_STEPS = 1000000 };
enum { FB_MOST_ORDER = 10, FB_MOST_DEGREE = 100000 };
enum { FB_MOST_HARMONICS = 5000, FB_MOST_ENTRIES = 50000000 }; /* of a table: 400 MB */
#define FB_LEAST_RIDGE 1e-9
#define FB_MOST_RIDGE 1e9
/* Fail unless the pointer is set. */
void fb_check_given(const char *name, const void *pointer);
/* Fail unless low <= value <= high, which a NaN is not. */
void fb_check_range(const char *name, double value, double low, double high);
/* Fail unless these are n finite numbers. */
void fb_check_finite(const char *name, int n, const double *values);
/* A checked copy of a caller's points, with the weights c, or equal ones if c is NULL. */
fb_points fb_callers_points(int n, int d, const double *x, const double *c);
