/* Harmonics: their number, their polynomials and their values. */
#include "check.h"
#include "numerics/sample.h"
#include "geometry/harmonics.h"
#include "comparison/probe.h"
#include <gsl/gsl_sf_gegenbauer.h>

/* A harmonic of degree l splits into one of each degree up to l, in one dimension fewer. */
TEST(multiplicities_add_up_from_the_circle)
{
    for (int l = 0; l <= 20; l++) {
        assert_near(fb_multiplicity(2, l), l == 0 ? 1 : 2, 0);
    }
    for (int d = 3; d <= 10; d++) {
        double sum = 0;
        for (int l = 0; l <= 20; l++) {
            sum += fb_multiplicity(d - 1, l);
            assert_near(fb_multiplicity(d, l), sum, 0);
        }
    }
}

/* A double ends at e^709.8. Just below that, a factor on the way may already overflow. */
TEST(a_multiplicity_is_right_until_it_is_infinite)
{
    enum { d = 784 };
    for (int l = 1; l <= 500; l++) {
        const double log_N =
            log(2 * l + d - 2) + lgamma(l + d - 2) - lgamma(l + 1) - lgamma(d - 1);
        const double N = fb_multiplicity(d, l);
        if (log_N < 700 || !isinf(N)) {
            assert_near(log(N), log_N, 1e-9);
        }
    }
    assert_true(isinf(fb_multiplicity(d, 500)));
}

TEST(the_polynomials_are_those_of_chebyshev_and_gegenbauer)
{
    enum { LMAX = 12, n = 4 };
    const double t[n] = {-1, -0.3, 0.55, 1};
    double P[LMAX + 1][n];
    for (int d = 2; d <= 6; d++) {
        fb_legendre(d, LMAX, n, t, P[0]);
        const double order = d / 2.0 - 1;
        for (int l = 0; l <= LMAX; l++) {
            for (int i = 0; i < n; i++) {
                const double known = d == 2 ? cos(l * acos(t[i]))
                                            : gsl_sf_gegenpoly_n(l, order, t[i]) /
                                                  gsl_sf_gegenpoly_n(l, order, 1);
                assert_near(P[l][i], known, 1e-13);
            }
        }
    }
}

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

TEST(each_degree_obeys_the_addition_theorem)
{
    enum { LMAX = 4 };
    gsl_rng *random = fb_random(3);
    for (int d = 2; d <= 5; d++) {
        const fb_points pair = fb_random_points(2, d, random);
        const fb_basis basis = fb_harmonics(pair, LMAX);
        double sum[LMAX + 1] = {0}, P[LMAX + 1];
        for (int row = 0; row < basis.count; row++) {
            sum[basis.degree[row]] += basis.Y[2 * row] * basis.Y[2 * row + 1];
        }
        fb_legendre(d, LMAX, 1, &(double){fb_dot(d, pair.x, pair.x + d)}, P);
        for (int l = 0; l <= LMAX; l++) {
            assert_near(sum[l], fb_multiplicity(d, l) / fb_area(d) * P[l], 1e-12);
        }
    }
}

TEST(the_zonal_harmonic_of_degree_one_is_the_last_coordinate)
{
    for (int d = 2; d <= 5; d++) {
        const fb_points X = fb_random_points(5, d, fb_random(4));
        const double *g = fb_zonal(X, 1);
        for (int i = 0; i < X.n; i++) {
            assert_near(g[i], sqrt(d / fb_area(d)) * X.x[i * d + d - 1], 1e-14);
        }
    }
}
