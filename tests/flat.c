/* The flat loss. */
#include "check.h"
#include "numerics/operator.h"
#include "numerics/sample.h"
#include "theory/flat.h"
#include "theory/kernel.h"
#include "theory/matrix.h"

TEST(the_flat_loss_inverts_the_kernel_with_its_ridge)
{
    const double ridge = 0.01;
    const fb_points X = fb_random_points(40, 3, fb_random(1));
    const fb_operator H = fb_kernel_matrix(fb_relu, X);
    const double *r = fb_gaussians(fb_random(2), X.n, 1);
    const double *v = fb_times(fb_flat_loss(H, ridge), r);
    double *back = fb_times(H, v);
    fb_add(X.n, ridge, v, back);
    assert_near(distance(X.n, back, r), 0, 1e-11);
}

static void flatten_twins(void *ridge)
{
    const double ones[] = {1, 1, 1}; /* two points that coincide */
    fb_flat_loss(fb_symmetric(2, ones), *(double *)ridge);
}

TEST(a_useless_ridge_is_refused)
{
    assert_refused(flatten_twins, &(double){0}, "must be positive");
    assert_refused(flatten_twins, &(double){NAN}, "must be positive");
    assert_refused(flatten_twins, &(double){1e-300}, "lost in rounding");
}
