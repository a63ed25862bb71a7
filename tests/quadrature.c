/* The quadrature rules. */
#include "check.h"
#include "numerics/algebra.h"
#include "numerics/sample.h"
#include "geometry/points.h"
#include "theory/quadrature.h"
#include <math.h>
#include <gsl/gsl_math.h>

TEST(paper_circle_has_the_known_optimum)
{
    const fb_points X = fb_paper_circle();
    const double *c = fb_exact_weights(X, 55);
    assert_non_null(c);
    assert_near(fb_dot(X.n, c, c), 0.2707440724, 1e-9);
    assert_near(fb_largest(X.n, c), 0.0653814821, 1e-9);
    int on_floor = 0;
    for (int i = 0; i < X.n; i++) {
        on_floor += c[i] == fb_weight_floor(X);
    }
    assert_int_equal(on_floor, 32);
}

TEST(the_floor_lifts_a_weight_that_would_be_negative)
{
    const fb_points X = at_degrees(5, (double[]){0, 10, 20, 50, 220});
    double *c = fb_exact_weights(X, 1);
    assert_near(c[0], fb_weight_floor(X), 0);
    fb_scale(5, 1 / M_PI, c); /* the floor, 0.0004 here, moves the others about as much */
    const double without_a_floor[] = {0, 0.0908383, 0.2242007, 0.7031477, 0.9818133};
    assert_near(distance(5, c, without_a_floor), 0, 1e-3);
}

TEST(points_in_a_half_circle_have_no_rule)
{
    const fb_points X = at_degrees(3, (double[]){0, 60, 120});
    assert_null(fb_exact_weights(X, 1));
    assert_near(fb_exact_weights(X, 0)[1], 2 * M_PI / 3, 1e-14);
}

TEST(the_octahedron_is_exact_to_degree_three)
{
    double corners[] = {1, 0, 0, -1, 0, 0, 0, 1, 0, 0, -1, 0, 0, 0, 1, 0, 0, -1};
    const fb_points X = {.n = 6, .d = 3, .x = corners};
    assert_near(distance(6, fb_exact_weights(X, 3), fb_equal_weights(X).c), 0, 1e-14);
    assert_null(fb_exact_weights(X, 4));
}

static void check_fourth_power(int d, gsl_rng *random)
{
    fb_points X = fb_random_points(300, d, random);
    X.c = fb_exact_weights(X, 4);
    assert_non_null(X.c);
    double integral = 0;
    for (int i = 0; i < X.n; i++) {
        assert_true(X.c[i] > 0);
        integral += X.c[i] * gsl_pow_4(X.x[i * d]);
    }
    const double fourth_moment = 3.0 / (d * (d + 2)); /* of a coordinate, on the sphere */
    assert_close(integral, fourth_moment * fb_area(d), 1e-11);
}

TEST(exact_rules_integrate_a_fourth_power)
{
    gsl_rng *random = fb_random(100);
    for (int d = 2; d <= 4; d++) {
        for (int draw = 0; draw < 4; draw++) {
            check_fourth_power(d, random);
        }
    }
}

/* At its highest degree a rule has many weights on the floor, and is hardest to find. */
TEST(random_points_reach_a_degree_at_which_a_power_is_integrated)
{
    gsl_rng *random = fb_random(1);
    for (int draw = 0; draw < 40; draw++) {
        fb_points X = fb_random_points(60, 2 + draw % 2, random);
        const int degree = fb_highest_exact_degree(X, X.n), power = degree - degree % 2;
        X.c = fb_exact_weights(X, degree);
        assert_non_null(X.c);
        assert_null(fb_exact_weights(X, degree + 1));
        double integral = 0, moment = 1;
        for (int i = 0; i < X.n; i++) {
            assert_true(X.c[i] >= fb_weight_floor(X));
            integral += X.c[i] * gsl_pow_int(X.x[i * X.d], power);
        }
        for (int j = 0; j < power; j += 2) {
            moment *= (j + 1.0) / (j + X.d);
        }
        assert_close(integral, moment * fb_area(X.d), 1e-9);
    }
}
