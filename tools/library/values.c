/* The mean is a weighted one, or a crowd of stations would set it for the whole globe. The
   limit on the values leaves room for the loss, which holds their squares. Those of tiny
   values underflow, which the BLAS's norm guards against, so we square nothing ourselves. */
#include "library/values.h"
#include "numerics/algebra.h"
#include "support/error.h"
#include "support/memory.h"
#include <math.h>

double fb_weighted_mean(fb_points X, const double *y)
{
    double *share = fb_copy(X.n, X.c);
    fb_scale(X.n, 1 / fb_sum(X.n, X.c), share);
    return fb_dot(X.n, share, y);
}

double fb_centre(fb_points X, double *y)
{
    fb_require(fb_largest(X.n, y) < 1e100, "the values are too large; rescale them");
    const double centre = fb_weighted_mean(X, y);
    fb_add(X.n, -centre, fb_filled(X.n, 1), y);
    return centre;
}

fb_units fb_standardise(fb_points X, double *y)
{
    const double centre = fb_centre(X, y), area = fb_area(X.d);
    double *weighted = fb_array(X.n, 1);
    for (int i = 0; i < X.n; i++) {
        weighted[i] = sqrt(X.c[i] / area) * y[i];
    }
    const double spread = fb_norm(X.n, weighted);
    const fb_units units = {.centre = centre, .scale = isnormal(spread) ? spread : 1};
    fb_scale(X.n, 1 / units.scale, y);
    return units;
}
