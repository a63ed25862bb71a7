/* How the two-layer network starts: paired or independent, normal or evenly spread. */
#include "check.h"
#include "numerics/sample.h"
#include "learning/network.h"
#include "learning/train.h"
#include <gsl/gsl_math.h>

TEST(a_paired_network_starts_at_zero)
{
    for (int d = 2; d <= 4; d++) {
        const fb_points X = fb_random_points(70, d, fb_random(1));
        fb_network *net = fb_network_new(d, 1, (fb_start){.m = 600, .kappa = 100, .seed = 1});
        assert_near(fb_largest(70, fb_outputs(net, X)), 0, 1e-12);
        assert_close(fb_norm(600 * (d + 1), net->w), 100 * sqrt(600 * d), 0.1);
    }
}

static const double *neuron(const fb_network *net, int j)
{
    return net->w + j * (net->d + 1);
}

TEST(twins_share_their_weights_and_oppose_their_signs)
{
    enum { m = 40, d = 3, p = 2 };
    for (int even = 0; even <= 1; even++) {
        const fb_start start = {.m = m, .kappa = 2, .seed = 1, .even = even};
        const fb_network *net = fb_network_new(d, p, start);
        for (int j = 0; j < m; j += 2) {
            assert_near(distance(d + 1, neuron(net, j), neuron(net, j + 1)), 0, 0);
            assert_near(neuron(net, j)[d], 0, 0); /* the bias */
            for (int t = j * p; t < (j + 1) * p; t++) {
                assert_near(net->a[t] * net->a[t + p], -1, 0);
            }
        }
    }
}

static fb_network *even_network(int d, int m, unsigned long seed)
{
    const fb_start start = {
        .m = m, .kappa = 10, .seed = seed, .independent = true, .even = true};
    return fb_network_new(d, 1, start);
}

TEST(on_the_circle_even_neurons_form_a_regular_polygon)
{
    enum { CORNERS = 7 };
    for (int twins = 1; twins <= 2; twins++) {
        fb_start start = {.m = twins * CORNERS, .kappa = 10, .seed = 1, .even = true};
        start.independent = twins == 1;
        const fb_network *net = fb_network_new(2, 1, start);
        for (int j = 0; j < CORNERS; j++) {
            const double *w = neuron(net, twins * j);
            const double *next = neuron(net, twins * ((j + 1) % CORNERS));
            assert_close(fb_norm(2, w), 10 * M_SQRT2, 1e-13);
            const double turn = atan2(w[0] * next[1] - w[1] * next[0], fb_dot(2, w, next));
            assert_near(turn, 2 * M_PI / CORNERS, 1e-13);
        }
    }
}

/* A rotation keeps the angles between the points, which the law of cosines gives. */
TEST(on_the_sphere_they_form_the_fibonacci_lattice)
{
    enum { m = 21 };
    const double golden_ratio = 1.618033988749895;
    const fb_network *net = even_network(3, m, 1);
    for (int j = 0; j < m; j++) {
        for (int k = 0; k <= j; k++) {
            const double a = acos((m - 1.0 - 2 * j) / m), b = acos((m - 1.0 - 2 * k) / m);
            const double apart = 2 * M_PI * (j - k) / golden_ratio;
            const double cosine = cos(a) * cos(b) + sin(a) * sin(b) * cos(apart);
            assert_near(fb_dot(3, neuron(net, j), neuron(net, k)), 300 * cosine, 1e-10);
        }
    }
}

/* On the circle no side is favoured. A weight has the deviation kappa = 10, so its mean over
   the seeds has 0.5, and the tolerance is four of those. */
TEST(each_seed_turns_the_even_start_another_way)
{
    enum { SEEDS = 400 };
    double mean[2] = {0};
    for (unsigned long seed = 1; seed <= SEEDS; seed++) {
        fb_add(2, 1.0 / SEEDS, even_network(2, 3, seed)->w, mean);
    }
    assert_near(fb_largest(2, mean), 0, 2);
    assert_true(distance(3, even_network(3, 3, 1)->w, even_network(3, 3, 2)->w) > 0.1);
    assert_near(distance(12, even_network(3, 3, 1)->w, even_network(3, 3, 1)->w), 0, 0);
}

static void start_evenly_in_four_dimensions(FB_UNUSED void *unused)
{
    even_network(4, 10, 1);
}

static void pair_an_odd_width(FB_UNUSED void *unused)
{
    fb_network_new(2, 1, (fb_start){.m = 7, .kappa = 1, .seed = 1});
}

TEST(an_impossible_start_is_refused)
{
    assert_refused(start_evenly_in_four_dimensions, NULL, "the circle and the sphere");
    assert_refused(pair_an_odd_width, NULL, "even for a paired start");
}
