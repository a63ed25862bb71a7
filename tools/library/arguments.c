/* Every comparison with a NaN is false, so a check asks that a value be in range, and
   never that it not be out of range. A point may miss the sphere by the rounding of single
   precision, and is then put on it; one that misses by more is probably not what the
   caller thinks it is. */
#include "library/arguments.h"
#include "numerics/algebra.h"
#include "support/error.h"
#include "support/memory.h"
#include <math.h>
#include <gsl/gsl_statistics_double.h>

void fb_check_given(const char *name, const void *pointer)
{
    fb_require(pointer, "%s is NULL", name);
}

void fb_check_range(const char *name, double value, double low, double high)
{
    fb_require(value >= low && value <= high, "%s must be from %.10g to %.10g, not %g", name,
               low, high, value);
}

void fb_check_finite(const char *name, int n, const double *values)
{
    fb_check_given(name, values);
    for (int i = 0; i < n; i++) {
        fb_require(isfinite(values[i]), "%s[%d] is not finite", name, i);
    }
}

fb_points fb_callers_points(int n, int d, const double *x, const double *c)
{
    fb_check_range("the number of points", n, 1, FB_MOST_POINTS);
    fb_check_range("d", d, 2, FB_MOST_DIMENSIONS);
    fb_check_finite("x", n * d, x);
    fb_points X = {.n = n, .d = d, .x = fb_copy(n * d, x)};
    for (int i = 0; i < n; i++) {
        const double length = fb_norm(d, x + i * d);
        fb_require(fabs(length - 1) < 1e-5, "point %d has length %g, not 1", i, length);
    }
    if (!fb_on_sphere(X)) {
        fb_normalise(X);
    }
    if (!c) {
        return fb_equal_weights(X);
    }
    fb_check_finite("c", n, c);
    fb_require(gsl_stats_min(c, 1, (size_t)n) >= 0, "a weight is negative");
    fb_check_range("the sum of the weights", fb_sum(n, c), 1e-100, 1e100);
    X.c = fb_copy(n, c);
    return X;
}
