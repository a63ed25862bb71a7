/* The engine for deep networks. */
#include "check.h"
#include "numerics/sample.h"
#include "geometry/activation.h"
#include "learning/engine.h"
#include "learning/layers.h"
#include "learning/optimiser.h"

enum { POINTS = 7 };

static double pulled(fb_engine engine, const double *v)
{
    double u[POINTS];
    engine.advance(engine.state, NULL, u);
    return fb_dot(POINTS, v, u);
}

/* One step of size 1 under the pull v must move the parameters by the gradient of v.u. */
static void check_gradient(fb_shape shape)
{
    const double h = 1e-6;
    const fb_points X = fb_random_points(POINTS, 3, fb_random(1));
    const double *v = fb_gaussians(fb_random(2), POINTS, 1);
    fb_deep_network *net = fb_deep_network_new(X.d, shape, 3);
    const fb_engine engine = fb_deep_engine(net, X, (fb_descent){.eta = 1});
    const double *start = fb_copy(net->size, net->w);
    double *gradient = fb_array(net->size, 1);
    for (int t = 0; t < net->size; t++) {
        net->w[t] = start[t] + h;
        const double above = pulled(engine, v);
        net->w[t] = start[t] - h;
        gradient[t] = (above - pulled(engine, v)) / (2 * h);
        net->w[t] = start[t];
    }
    double u[POINTS];
    engine.advance(engine.state, NULL, u);
    engine.advance(engine.state, v, u);
    const double size = fb_largest(net->size, gradient);
    assert_true(size > 0.01);
    const double *moved = fb_minus(net->size, net->w, start);
    assert_near(distance(net->size, moved, gradient), 0, 1e-7 * size);
}

TEST(every_activation_has_the_gradient_of_finite_differences)
{
    const char *const names[] = {"relu", "relu2", "tanh", "gelu"};
    for (int row = 0; row < FB_COUNT(names); row++) {
        for (int depth = 1; depth <= 3; depth++) {
            fb_shape shape = {.depth = depth, .m = 6, .phi = fb_activation_named(names[row])};
            check_gradient(shape);
            shape.ordinary = true;
            check_gradient(shape);
        }
    }
}

static fb_response sine_at(double z)
{
    return (fb_response){.value = sin(z), .slope = cos(z)};
}

TEST(a_new_smooth_activation_can_be_trained)
{
    const fb_activation sine = {.name = "sin", .at = sine_at};
    check_gradient((fb_shape){.depth = 2, .m = 6, .phi = &sine});
}

static void draw(void *shape)
{
    fb_deep_network_new(2, *(fb_shape *)shape, 1);
}

TEST(an_impossible_shape_is_refused)
{
    const fb_activation *phi = fb_activation_named("relu");
    const int too_deep = FB_MOST_DEPTH + 1;
    assert_refused(draw, &(fb_shape){.depth = 0, .m = 4, .phi = phi}, "depth");
    assert_refused(draw, &(fb_shape){.depth = too_deep, .m = 4, .phi = phi}, "depth");
    assert_refused(draw, &(fb_shape){.depth = 1, .m = 0, .phi = phi}, "neurons");
}
