/* Probes: what they measure, and what they refuse to make up. */
#include "check.h"
#include "numerics/operator.h"
#include "geometry/loss.h"
#include "geometry/points.h"
#include "theory/kernel.h"
#include "theory/matrix.h"
#include "learning/network.h"
#include "learning/train.h"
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

/* On even points a sine is an eigenvector of H, so its rate is a sum along one row. */
TEST(the_two_predicted_rates_have_closed_forms_on_even_points)
{
    const fb_study study = narrow_study();
    const int n = study.X.n;
    double eigenvalue = 0;
    for (int j = 0; j < n; j++) {
        const double theta = 2 * M_PI * abs(j - n / 2) / n;
        eigenvalue += (1 + cos(theta)) * (M_PI - theta) * cos(5 * theta) / (2 * n);
    }
    const fb_rates rates = fb_probe(study, 5, lab_sines(study.X, 5, 5), 10);
    assert_close(rates.theory, 2 * study.eta / (25 * M_PI), 1e-12);
    assert_close(rates.discrete, 2 * study.eta * eigenvalue, 1e-9);
}

/* Twenty neurons are far from either prediction, so only training can give this rate. */
TEST(the_measured_rate_is_that_of_the_network_itself)
{
    enum { STEPS = 10 };
    const fb_study study = narrow_study();
    const double *g = lab_sines(study.X, 5, 5);
    fb_run *run = fb_train(fb_network_new(2, 1, study.start), study.X, g,
                           fb_quadratic(study.P), (fb_descent){.eta = study.eta});
    fb_step_to(run, STEPS);
    const double left = fb_dot(study.X.n, g, run->r) / fb_dot(study.X.n, g, g);
    const fb_rates rates = fb_probe(study, 5, g, STEPS);
    assert_int_equal(rates.steps, STEPS);
    assert_near(rates.decay, 1 - left, 1e-12);
    assert_near(pow(1 - rates.network, STEPS), left, 1e-12);
    assert_true(fabs(rates.network / rates.discrete - 1) > 1e-3); /* far above the 1e-12 */
}

TEST(a_probe_stops_after_one_time_constant)
{
    const fb_study study = narrow_study();
    const fb_rates rates = fb_probe(study, 2, lab_sines(study.X, 2, 2), 1000);
    const double mu = 5 / (9 * M_PI);
    assert_int_equal(rates.steps, lround(1 / (2 * study.eta * mu)));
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
