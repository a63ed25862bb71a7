/* Probes: what they measure, and what they refuse to make up. */
#include "check.h"
#include "numerics/operator.h"
#include "geometry/loss.h"
#include "geometry/points.h"
#include "theory/kernel.h"
#include "theory/matrix.h"
#include "learning/network.h"
#include "comparison/probe.h"
#include "lab/circle.h"
#include "lab/sphere.h"
#include <math.h>

static fb_study narrow_study(void)
{
    const fb_points X = fb_circle(40);
    const fb_start start = {.m = 20, .kappa = 100, .seed = 1};
    return fb_study_new(X, fb_kernel_matrix(fb_relu, X), fb_l2_loss(X), 0, start);
}

static void probe_degree_five(void *argument)
{
    const fb_study *study = argument;
    fb_probe(*study, 5, lab_sines(study->X, 5, 5), 10);
}

TEST(a_probe_without_the_kernel_matrix_has_no_discrete_rate)
{
    fb_study study = narrow_study();
    study.H = (fb_operator){0};
    assert_refused(probe_degree_five, &study, "needs the kernel matrix");
    const fb_rates rates = fb_probe_network(study, 5, lab_sines(study.X, 5, 5), 10);
    assert_true(isnan(rates.discrete));
    assert_true(isfinite(rates.network));
}

TEST(twenty_neurons_miss_the_discrete_rate)
{
    const fb_study study = narrow_study();
    const fb_rates rates = fb_probe(study, 5, lab_sines(study.X, 5, 5), 10);
    assert_true(fabs(rates.network / rates.discrete - 1) > 1e-3); /* far above rounding */
}

static void read_the_points(__attribute__((unused)) void *unused)
{
    lab_sphere_points();
}

TEST(an_input_must_be_declared)
{
    setenv("READS", "images", 1);
    assert_refused(read_the_points, NULL, "Reads: points");
    unsetenv("READS");
}
