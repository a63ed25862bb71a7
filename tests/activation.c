/* The activations, their gains, and the rule for a normal mean. */
#include "check.h"
#include "geometry/activation.h"
#include <gsl/gsl_cdf.h>
#include <gsl/gsl_math.h>

static const char *const names[] = {"relu", "relu2", "tanh", "gelu"};

TEST(the_activations_have_their_usual_values)
{
    for (int step = -10; step <= 10; step++) {
        const double z = 0.3 * step, ramp = (z + fabs(z)) / 2;
        const double usual[] = {ramp, ramp * ramp, tanh(z), z * gsl_cdf_ugaussian_P(z)};
        for (int t = 0; t < FB_COUNT(names); t++) {
            assert_near(fb_activation_named(names[t])->at(z).value, usual[t], 1e-14);
        }
    }
}

TEST(their_slopes_are_those_of_finite_differences)
{
    const double h = 1e-5;
    for (int t = 0; t < FB_COUNT(names); t++) {
        const fb_activation *phi = fb_activation_named(names[t]);
        for (int step = -10; step < 10; step++) {
            const double z = 0.3 * (step + 0.5); /* clear of the corner */
            const double rise = phi->at(z + h).value - phi->at(z - h).value;
            assert_near(phi->at(z).slope, rise / (2 * h), 1e-9);
        }
    }
}

TEST(the_normal_rule_is_symmetric_and_has_the_normal_moments)
{
    const double moment[] = {1, 0, 1, 0, 3, 0, 15, 0, 105};
    for (int power = 0; power < FB_COUNT(moment); power++) {
        double mean = 0;
        for (int i = 0; i < FB_NORMAL_NODES; i++) {
            const fb_normal_node node = fb_normal_rule(i);
            mean += node.weight * gsl_pow_int(node.x, power);
        }
        assert_near(mean, moment[power], 1e-12);
    }
    assert_near(fb_normal_rule(0).x, -fb_normal_rule(FB_NORMAL_NODES - 1).x, 0);
}

/* By the midpoint rule in z itself, which errs by the order of the step to the fourth. */
TEST(the_gain_brings_the_mean_square_to_one)
{
    enum { STEPS = 3000 };
    const double V = 1.25, step = 0.005;
    for (int t = 0; t < FB_COUNT(names); t++) {
        const fb_activation *phi = fb_activation_named(names[t]);
        double square = 0;
        for (int i = -STEPS; i < STEPS; i++) {
            const double z = step * (i + 0.5);
            const double density = exp(-z * z / (2 * V)) / sqrt(2 * M_PI * V);
            square += step * density * gsl_pow_2(phi->at(z).value);
        }
        assert_close(fb_gain(phi), 1 / sqrt(square), 1e-9);
    }
}

static void ask_for_a_sigmoid(FB_UNUSED void *unused)
{
    fb_activation_named("sigmoid");
}

TEST(an_unknown_name_gets_the_list)
{
    assert_refused(ask_for_a_sigmoid, NULL, "relu, relu2, tanh, gelu");
}
