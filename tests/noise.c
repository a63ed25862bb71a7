/* The learning curve under noisy labels. */
#include "check.h"
#include "numerics/operator.h"
#include "geometry/harmonics.h"
#include "geometry/loss.h"
#include "theory/kernel.h"
#include "theory/matrix.h"
#include "theory/noise.h"
#include "theory/predict.h"
#include <gsl/gsl_math.h>

TEST(the_effective_points_are_those_of_kish)
{
    assert_close(fb_effective_points(fb_circle(17)), 17, 1e-14);
    const fb_points X = {.n = 3, .d = 3, .c = (double[]){M_PI, M_PI, 2 * M_PI}};
    assert_close(fb_effective_points(X), 16.0 / 6, 1e-14);
}

/* A kernel of the sphere with these three Legendre coefficients, and no others. */
enum { LMAX = 2 };
static const double coefficient[] = {0.3, 0.2, 0.1};

static double quadratic(FB_UNUSED fb_kernel K, FB_UNUSED double theta, double t)
{
    return coefficient[0] + coefficient[1] * t + coefficient[2] * (3 * t * t - 1) / 2;
}

static double quadratic_log_mu(FB_UNUSED fb_kernel K, FB_UNUSED int d, int l)
{
    return log(4 * M_PI * coefficient[l] / (2 * l + 1));
}

static double mean_square(fb_points X, const double *f)
{
    return gsl_pow_2(fb_norm_in(fb_l2_loss(X), f)) / (4 * M_PI);
}

/* With that kernel and an exact rule, the curve is exact. Training is linear in the labels,
   so the noise adds the mean square of what is learned from each label alone. */
TEST(the_curve_is_the_mean_error_of_the_discrete_prediction)
{
    const fb_kernel K = {.value = quadratic, .log_mu = quadratic_log_mu};
    const fb_points X = fb_gauss_points(LMAX + 1, 3);
    const fb_operator H = fb_kernel_matrix(K, X), P = fb_l2_loss(X);
    const fb_noisy_task task = {.K = K,
                                .d = 3,
                                .lmax = LMAX,
                                .energy = (double[]){0.5, 2, 3},
                                .eta = 0.05,
                                .sigma = 0.7,
                                .effective_points = fb_effective_points(X)};
    double *target = fb_array(X.n, 1);
    for (int l = 0; l <= LMAX; l++) {
        fb_add(X.n, sqrt(task.energy[l]), fb_zonal(X, l), target);
    }
    for (int k = 0; k <= 121; k = 3 * k + 1) {
        double square = mean_square(X, fb_predict(H, P, task.eta, k, target));
        for (int i = 0; i < X.n; i++) {
            double *noise = fb_array(X.n, 1);
            noise[i] = task.sigma;
            const double *left = fb_predict(H, P, task.eta, k, noise);
            square += mean_square(X, fb_minus(X.n, noise, left));
        }
        assert_close(fb_noisy_error(task, k), sqrt(square), 1e-10);
    }
}
