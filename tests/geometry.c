/* Harmonics, product rules and the losses. */
#include "check.h"
#include "numerics/algebra.h"
#include "numerics/operator.h"
#include "numerics/sample.h"
#include "geometry/harmonics.h"
#include "geometry/loss.h"
#include "geometry/maxdet.h"
#include "geometry/points.h"
#include "theory/quadrature.h"
#include "comparison/probe.h"
#include "lab/tasks.h"
#include <math.h>
#include <string.h>

TEST(sphere_harmonics_have_the_usual_values)
{
    const fb_points X = {.n = 1, .d = 3, .x = (double[]){1, 0, 0}};
    const fb_basis basis = fb_harmonics(X, 360);
    assert_near(basis.Y[0], sqrt(1 / (4 * M_PI)), 1e-8);
    assert_near(basis.Y[3], sqrt(3 / (4 * M_PI)), 1e-8);
    /* Row l (l + 2) is sectoral: here it is the root of (2l + 1)! / 2 pi, over 2^l l!. */
    assert_close(basis.Y[86 * 88], 1.29331828349511, 1e-12);
    assert_close(basis.Y[151 * 153], 1.48737308286760, 1e-12);
    assert_close(basis.Y[360 * 362], 1.84688224612724, 1e-12);
}

TEST(harmonics_are_orthonormal_in_every_dimension)
{
    for (int d = 2; d <= 6; d++) {
        const fb_points X = fb_gauss_points(4, d);
        const fb_basis basis = fb_harmonics(X, 3);
        assert_close(fb_sum(X.n, X.c), fb_area(d), 1e-13);
        for (int j = 0; j < basis.count; j++) {
            for (int k = 0; k <= j; k++) {
                const double product = fb_overlap(X, basis.Y + j * X.n, basis.Y + k * X.n);
                assert_near(product, j == k, 1e-12);
            }
        }
    }
}

TEST(product_rules_are_exact_to_their_degree_only)
{
    for (int d = 2; d <= 4; d++) {
        assert_near(fb_inexactness(fb_gauss_points(3, d), 5), 0, 1e-13);
        assert_true(fb_inexactness(fb_gauss_points(3, d), 6) > 0.1);
    }
}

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

TEST(small_maxdet_sets_reach_the_published_determinant)
{
    const fb_points X = fb_maxdet_points(100, fb_random(1));
    assert_near(fb_log_det(X), 201.558889, 0.6); /* the published optimum; ours is local */
    assert_near(fb_inexactness(X, 9), 0, 1e-12);
    const fb_points four = fb_maxdet_points(4, fb_random(1)); /* a regular tetrahedron */
    assert_near(fb_dot(3, four.x, four.x + 3), -1.0 / 3, 1e-4);
    assert_near(fb_log_det(four), -4 * log(M_PI), 1e-7);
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
