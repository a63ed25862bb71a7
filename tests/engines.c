/* Each fast engine against the dense one: outputs at every step, and the final weights. */
#include "check.h"
#include "support/memory.h"
#include "numerics/sample.h"
#include "geometry/order.h"
#include "geometry/points.h"
#include "learning/engine.h"
#include "learning/network.h"
#include "learning/optimiser.h"
#include <math.h>
#include <string.h>
#include <gsl/gsl_randist.h>

typedef fb_engine engine_maker(fb_network *net, fb_points X, double eta);
typedef struct {
    fb_start start;
    double bias; /* about the size of the starting biases */
    double eta;
    int steps;
    int calm_from, calm_until; /* steps in which the pulls are a millionth as strong */
} trial;

/* The pulls are random, so that neurons keep switching. */
static void compare(engine_maker *make, fb_points X, trial t)
{
    const fb_block *mark = fb_mark();
    gsl_rng *random = fb_random(t.start.seed + 1);
    const int size = t.start.m * (X.d + 1);
    fb_network *slow = fb_network_new(X.d, 1, t.start);
    fb_network *fast = fb_network_new(X.d, 1, t.start);
    for (int at = X.d; at < size; at += X.d + 1) {
        slow->w[at] = fast->w[at] = gsl_ran_gaussian(random, t.bias);
    }
    const fb_engine dense = fb_dense_engine(slow, X, (fb_descent){.eta = t.eta});
    const fb_engine other = make(fast, X, t.eta);
    double *u = fb_array(X.n, 1), *mine = fb_array(X.n, 1);
    for (int k = 0; k <= t.steps; k++) {
        const double strength = t.calm_from <= k && k < t.calm_until ? 1e-6 : 1;
        const double *v = k > 0 ? fb_gaussians(random, X.n, strength / sqrt(X.n)) : NULL;
        dense.advance(dense.state, v, u);
        other.advance(other.state, v, mine);
        assert_near(distance(X.n, u, mine), 0, 1e-12);
    }
    other.store(other.state);
    assert_near(distance(size, slow->w, fast->w), 0, 1e-12);
    fb_release(mark);
}

TEST(arcs_on_the_paper_circle)
{
    const double kappas[] = {0.1, 1, 30};
    for (int j = 0; j < FB_COUNT(kappas); j++) {
        const fb_start start = {.m = 1000, .kappa = kappas[j], .seed = 1};
        const trial t = {.start = start, .eta = 0.25, .steps = 40};
        compare(fb_arc_engine, fb_paper_circle(), t);
    }
}

TEST(arcs_that_are_empty_or_full)
{
    const fb_start start = {.m = 300, .kappa = 0.3, .seed = 5, .independent = true};
    trial t = {.start = start, .bias = 1, .eta = 3, .steps = 100};
    compare(fb_arc_engine, fb_circle(50), t);
    t.bias = 0.3;
    compare(fb_arc_engine, at_degrees(4, (double[]){10, 11, 12, 13}), t);
}

TEST(arcs_with_coincident_points)
{
    const fb_start start = {.m = 200, .kappa = 1, .seed = 6, .independent = true};
    const trial t = {.start = start, .bias = 0.5, .eta = 2, .steps = 100};
    compare(fb_arc_engine, at_degrees(7, (double[]){0, 360, 180, 180, 90, 0, -180}), t);
    compare(fb_arc_engine, at_degrees(3, (double[]){45, 45, 45}), t);
}

TEST(arcs_that_leave_their_bundles_and_return_and_leave_again)
{
    const fb_start start = {.m = 500, .kappa = 0.1, .seed = 7};
    const trial t = {
        .start = start, .eta = 3, .steps = 300, .calm_from = 60, .calm_until = 240};
    compare(fb_arc_engine, fb_circle(100), t);
}

static const struct {
    const char *name;
    fb_start start;
    double bias;
} kinds[] = {
    {"tiny twins", {.kappa = 0.01}, 0},
    {"small, with large biases", {.kappa = 0.1, .independent = true}, 1},
    {"ordinary twins, with biases", {.kappa = 1}, 0.5},
    {"ordinary, with no bias", {.kappa = 1, .independent = true, .no_bias = true}, 0},
    {"large twins", {.kappa = 30}, 0},
    {"all zero, and so all active", {.kappa = 0, .independent = true}, 0},
};

static void compare_kinds(engine_maker *make, fb_points X, int m, int steps)
{
    for (int j = 0; j < FB_COUNT(kinds); j++) {
        trial t = {.start = kinds[j].start, .bias = kinds[j].bias, .eta = 1, .steps = steps};
        t.start.m = m;
        t.start.seed = (unsigned long)(X.n + j);
        compare(make, X, t);
    }
}

TEST(arcs_on_random_points_from_every_kind_of_start)
{
    const int sizes[] = {1, 2, 3, 5, 8, 13, 21, 34, 55};
    for (int j = 0; j < FB_COUNT(sizes); j++) {
        const fb_points X = fb_random_points(sizes[j], 2, fb_random(1000));
        compare_kinds(fb_arc_engine, X, 2 * sizes[j], 50);
    }
}

TEST(tiles_in_every_dimension_from_every_kind_of_start)
{
    for (int d = 3; d <= 7; d++) {
        const fb_points X = fb_random_points(15 * d, d, fb_random(2000));
        memcpy(X.x, X.x + d, (size_t)d * sizeof *X.x); /* two points coincide */
        compare_kinds(fb_tile_engine, X, 200 * d, 12);
    }
}

TEST(one_short_tile_on_one_point)
{
    compare_kinds(fb_tile_engine, fb_random_points(1, 3, fb_random(2000)), 2, 20);
}

TEST(enough_tiles_for_sure_points_and_several_shares)
{
    const fb_start start = {.m = 12000, .kappa = 3, .seed = 1};
    const trial t = {.start = start, .eta = 0.3, .steps = 30};
    compare(fb_tile_engine, fb_gauss_points(10, 3), t);
}

/* The survey works in single precision, whose range these would leave. */
TEST(tiles_of_huge_and_of_minute_weights)
{
    const fb_points X = fb_random_points(40, 3, fb_random(3));
    const double kappas[] = {1e-100, 1e100};
    for (int j = 0; j < FB_COUNT(kappas); j++) {
        const fb_start start = {.m = 600, .kappa = kappas[j], .seed = 1, .independent = true};
        fb_network *net = fb_network_new(3, 1, start);
        const fb_engine dense = fb_dense_engine(net, X, (fb_descent){0});
        const fb_engine tiles = fb_tile_engine(net, X, 0);
        double *u = fb_array(X.n, 1), *mine = fb_array(X.n, 1);
        dense.advance(dense.state, NULL, u);
        tiles.advance(tiles.state, NULL, mine);
        assert_near(distance(X.n, u, mine), 0, 1e-12 * kappas[j]);
    }
}

TEST(clusters_of_numbers_are_successive_ranges)
{
    const double x[] = {6, 2, 4, 0, 3, 5, 1};
    int index[] = {0, 1, 2, 3, 4, 5, 6};
    fb_cluster(1, x, 2, FB_COUNT(x), index);
    for (int j = 0; j < FB_COUNT(x); j++) {
        assert_int_equal((int)x[index[j]] / 2, j / 2);
    }
}

TEST(a_path_along_an_arc_visits_its_points_in_order)
{
    const fb_points X = at_degrees(5, (double[]){0, 90, 20, 170, 21});
    const int expected[] = {0, 2, 4, 1, 3};
    int index[] = {0, 1, 2, 3, 4};
    fb_short_path(2, X.x, X.n, index);
    assert_memory_equal(index, expected, sizeof index);
}
