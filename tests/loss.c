/* The losses, by what they make of each harmonic. */
#include "check.h"
#include "numerics/operator.h"
#include "numerics/sample.h"
#include "geometry/harmonics.h"
#include "geometry/loss.h"
#include "lab/tasks.h"

TEST(sobolev_norm_of_a_harmonic_is_its_weight)
{
    for (int d = 2; d <= 5; d++) {
        const fb_points X = fb_gauss_points(5, d);
        const fb_operator P = fb_sobolev_loss(X, 3, 1.5);
        for (int l = 0; l <= 4; l++) {
            assert_near(fb_norm_in(P, fb_zonal(X, l)), l <= 3 ? pow(1 + l, 1.5) : 0, 1e-7);
        }
    }
}

TEST(plain_losses_integrate_a_constant)
{
    const fb_points X = fb_gauss_points(3, 3);
    const double *one = fb_zonal(X, 0);
    assert_near(fb_norm_in(fb_l2_loss(X), one), 1, 1e-14);
    assert_near(fb_norm_in(fb_mse_loss(X), one), 1, 1e-14);
}

TEST(the_separated_loss_equals_the_plain_one)
{
    gsl_rng *random = fb_random(8);
    for (int lmax = 0; lmax <= 40; lmax += 1 + 2 * lmax) {
        fb_points X = fb_random_points(300, 3, random);
        memcpy(X.x, (double[]){0, 0, 1, 0, 0, -1}, 6 * sizeof(double)); /* both poles */
        X.c = fb_gaussians(random, X.n, 1);
        const double *omega = lab_cube(lmax + 1, 1, random).x;
        const double *r = fb_gaussians(random, X.n, 1);
        const double *plain = fb_times(fb_plain_loss(X, lmax, omega), r);
        const double *separated = fb_times(fb_separated_loss(X, lmax, omega), r);
        assert_near(distance(X.n, separated, plain), 0, 1e-12 * fb_largest(X.n, plain));
    }
}

TEST(only_the_l2_loss_heeds_the_weights)
{
    fb_points X = at_degrees(3, (double[]){0, 10, 180});
    X.c = (double[]){1, 2, 3};
    const double r[] = {3, -1, 2};
    assert_close(fb_norm_in(fb_l2_loss(X), r), sqrt(9 + 2 + 12), 1e-14);
    assert_close(fb_norm_in(fb_mse_loss(X), r), sqrt(2 * M_PI * 14 / 3), 1e-14);
}

/* An even N has a wave, l = N / 2, with a cosine but no sine. */
TEST(the_circulant_loss_has_the_eigenvalues_that_it_is_given)
{
    const double eigenvalue[] = {2, 0.5, 3, 7, 1.5};
    for (int N = 6; N <= 9; N++) {
        const fb_operator P = fb_circulant_loss(N, eigenvalue);
        for (int l = 0; l <= N / 2; l++) {
            double *wave = fb_array(N, 1);
            for (int i = 0; i < N; i++) {
                wave[i] = cos(2 * M_PI * l * i / N + 1);
            }
            const double *image = fb_times(P, wave);
            fb_scale(N, eigenvalue[l], wave);
            assert_near(distance(N, image, wave), 0, 1e-12);
        }
    }
}
