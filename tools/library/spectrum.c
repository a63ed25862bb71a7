/* The typed functions for eigenvalues and rates. The results are made apart and copied at
   the end, so that a failure leaves the caller's array as it was. An activation goes by
   its name, so a new one needs no change to the header. */
#include "library/freqbias.h"
#include "support/memory.h"
#include "geometry/activation.h"
#include "theory/deep.h"
#include "theory/kernel.h"
#include "library/arguments.h"
#include "library/public-call.h"
#include <math.h>
#include <gsl/gsl_cblas.h>

static void fill(fb_kernel K, int d, int lmax, double s, double factor, double *result)
{
    fb_check_range("d", d, 2, FB_MOST_DEGREE);
    fb_check_range("lmax", lmax, 0, FB_MOST_DEGREE);
    fb_check_given("the array for the result", result);
    double *values = fb_array(lmax + 1, 1);
    for (int l = 0; l <= lmax; l++) {
        values[l] = factor * fb_mu(K, d, l) * pow(1 + l, 2 * s);
    }
    cblas_dcopy(lmax + 1, values, 1, result, 1);
}

int fb_spectrum(int d, int lmax, double mu[])
{
    fb_call call;
    FB_ENTER(&call);
    fill(fb_relu, d, lmax, 0, 1, mu);
    return fb_leave(&call);
}

int fb_spectrum_rates(int d, int lmax, double s, double eta, double rate[])
{
    fb_call call;
    FB_ENTER(&call);
    fb_check_range("s", s, -FB_MOST_ORDER, FB_MOST_ORDER);
    fb_check_range("eta", eta, 1e-100, 1e100);
    fill(fb_relu, d, lmax, s, 2 * eta, rate);
    return fb_leave(&call);
}

int fb_spectrum_deep(int d, int lmax, int depth, const char *activation, double mu[])
{
    fb_call call;
    FB_ENTER(&call);
    fb_check_given("activation", activation);
    fb_check_range("lmax", lmax, 0, FB_MOST_DEEP_DEGREE);
    fill(fb_deep_kernel(depth, fb_activation_named(activation)), d, lmax, 0, 1, mu);
    return fb_leave(&call);
}
