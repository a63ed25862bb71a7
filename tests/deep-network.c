/* What a deep network computes, and how it starts, against plain loops and moments. */
#include "check.h"
#include "numerics/sample.h"
#include "geometry/activation.h"
#include "learning/layers.h"

/* For ReLUs. The parameters lie layer after layer, each matrix before its bias. */
static double plain_output(const fb_deep_network *net, int d, const double *x)
{
    const fb_shape shape = net->shape;
    const double nu = shape.ordinary ? 1 : 0.5, gain = sqrt(2 / 1.25);
    const double *w = net->w;
    double *z = NULL;
    for (int j = 0; j <= shape.depth; j++) {
        const int in = j == 0 ? d : shape.m, out = j == shape.depth ? 1 : shape.m;
        const double scale = j == 0 || shape.ordinary ? 1 : gain / sqrt(in);
        double *next = fb_array(out, 1);
        for (int row = 0; row < out; row++) {
            for (int t = 0; t < in; t++) {
                next[row] += scale * *w++ * (z ? fmax(0, z[t]) : x[t]);
            }
        }
        fb_add(out, nu, w, next);
        w += out;
        z = next;
    }
    assert_int_equal(w - net->w, net->size);
    return z ? z[0] : NAN;
}

TEST(the_outputs_are_those_of_plain_loops)
{
    enum { n = 4, d = 3 };
    const fb_points X = fb_random_points(n, d, fb_random(1));
    const fb_activation *phi = fb_activation_named("relu");
    for (int depth = 1; depth <= FB_MOST_DEPTH; depth++) {
        for (int ordinary = 0; ordinary <= 1; ordinary++) {
            const fb_shape shape = {.depth = depth, .m = 5, .phi = phi, .ordinary = ordinary};
            fb_deep_network *net = fb_deep_network_new(d, shape, 2);
            const fb_engine engine = fb_deep_engine(net, X, (fb_descent){.eta = 1});
            double u[n];
            engine.advance(engine.state, NULL, u);
            for (int i = 0; i < n; i++) {
                assert_near(u[i], plain_output(net, d, X.x + i * d), 1e-13);
            }
        }
    }
}

/* The standard error of the root mean square of `count` normal numbers is a share
   1 / sqrt(2 count), and that of uniform ones is less. The tolerance is four of those. */
static void check_spread(int count, const double *w, double deviation)
{
    assert_close(fb_norm(count, w) / sqrt(count), deviation, 4 / sqrt(2 * count));
}

TEST(parameters_start_standard_normal_or_as_in_pytorch)
{
    enum { m = 200, d = 3 };
    for (int ordinary = 0; ordinary <= 1; ordinary++) {
        const fb_shape shape = {
            .depth = 2, .m = m, .phi = fb_activation_named("relu"), .ordinary = ordinary};
        const fb_deep_network *net = fb_deep_network_new(d, shape, 1);
        for (int j = 0; j < shape.depth; j++) {
            const int in = j == 0 ? d : m;
            const double deviation = ordinary ? 1 / sqrt(3 * in) : 1;
            check_spread(m * in, net->w + net->layer[j].matrix, deviation);
            check_spread(m, net->w + net->layer[j].bias, deviation);
        }
    }
}
