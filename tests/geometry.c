/* Sets of points: product rules, and those of greatest determinant. */
#include "check.h"
#include "numerics/sample.h"
#include "geometry/maxdet.h"
#include "theory/quadrature.h"

TEST(product_rules_are_exact_to_their_degree_only)
{
    for (int d = 2; d <= 4; d++) {
        assert_near(fb_inexactness(fb_gauss_points(3, d), 5), 0, 1e-13);
        assert_true(fb_inexactness(fb_gauss_points(3, d), 6) > 0.1);
    }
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
