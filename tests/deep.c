/* The kernels of deep networks. */
#include "check.h"
#include "geometry/activation.h"
#include "geometry/harmonics.h"
#include "theory/deep.h"
#include "theory/kernel.h"

static fb_kernel kernel(const char *name, int depth)
{
    return fb_deep_kernel(depth, fb_activation_named(name));
}

/* Computed apart from this code, in NumPy, with a Gauss-Hermite rule in two variables for
   tanh. They are good to about 1e-6. */
TEST(eigenvalues_match_values_computed_elsewhere)
{
    static const int degrees[] = {0, 1, 2, 3, 5, 9};
    static const struct {
        const char *name;
        int depth, d;
        double mu[6];
    } known[] = {
        {.name = "relu",
         .depth = 1,
         .d = 2,
         .mu = {3.0485611, 1.5738845, 0.30626618, 0.037869319, 0.012887553, 0.003691508}},
        {.name = "relu",
         .depth = 1,
         .d = 3,
         .mu = {5.6805043, 2.0648179, 0.30943304, 0.026815668, 0.0063871838, 0.0011223411}},
        {.name = "relu",
         .depth = 3,
         .d = 2,
         .mu = {6.508966, 1.5347877, 0.49546943, 0.16846584, 0.0501898, 0.014210249}},
        {.name = "relu",
         .depth = 3,
         .d = 3,
         .mu = {12.328607, 1.8984153, 0.46910043, 0.12367774, 0.025026814, 0.0043096157}},
        {.name = "relu2",
         .depth = 1,
         .d = 2,
         .mu = {3.1689654, 1.8005073, 0.60022698, 0.065408351, 0.0019321614, 0.00010981845}},
        {.name = "relu2",
         .depth = 1,
         .d = 3,
         .mu = {5.5365241, 2.3479428, 0.63780554, 0.05876622, 0.0012761596, 4.5921643e-05}},
        {.name = "tanh",
         .depth = 2,
         .d = 2,
         .mu = {3.8879094, 3.1849225, 0.35814625, 0.18944161, 0.021876151, 0.00051530115}},
        {.name = "tanh",
         .depth = 2,
         .d = 3,
         .mu = {7.2840032, 4.0905321, 0.35028689, 0.16164661, 0.014847777, 0.00026386169}},
    };
    for (int row = 0; row < FB_COUNT(known); row++) {
        const fb_kernel K = kernel(known[row].name, known[row].depth);
        for (int j = 0; j < FB_COUNT(degrees); j++) {
            assert_close(fb_mu(K, known[row].d, degrees[j]), known[row].mu[j], 1e-5);
        }
    }
}

TEST(one_relu_layer_has_nine_eighths_on_the_diagonal)
{
    assert_near(fb_kernel_at(kernel("relu", 1), 0), 9.0 / 8, 1e-14);
}

static void ask_for_degree_200_of_tanh(FB_UNUSED void *unused)
{
    fb_mu(kernel("tanh", 1), 2, 200);
}

TEST(a_lost_eigenvalue_is_an_error)
{
    assert_refused(ask_for_degree_200_of_tanh, NULL, "lost in rounding");
}

static double power_of_decay(fb_kernel K, int d, int l)
{
    return log2(fb_mu(K, d, 2 * l) / fb_mu(K, d, l));
}

/* The order s that levels the high rates is half the power of the decay: d/2 for the ReLU,
   and one more for its square. In three dimensions the power is off by about 1/l. */
TEST(eigenvalues_fall_like_the_derived_powers)
{
    const fb_activation *relu = fb_activation_named("relu");
    const fb_activation *square = fb_activation_named("relu2");
    const int depths[] = {1, 3, 6};
    for (int d = 2; d <= 3; d++) {
        for (int j = 0; j < FB_COUNT(depths); j++) {
            const double power = power_of_decay(fb_deep_kernel(depths[j], relu), d, 200);
            assert_near(-power / 2, d / 2.0, 0.02);
        }
        const double power = power_of_decay(fb_deep_kernel(2, square), d, 30);
        assert_near(-power / 2, d / 2.0 + 1, 0.05);
    }
}

TEST(a_smooth_activation_falls_ever_faster)
{
    const fb_kernel K = kernel("tanh", 2);
    assert_true(power_of_decay(K, 2, 12) < 1.5 * power_of_decay(K, 2, 6));
}

static fb_response sine_at(double z)
{
    return (fb_response){.value = sin(z), .slope = cos(z)};
}

/* The sine is in no table. Its dual is sinh(V rho) / sinh(V). */
TEST(a_new_smooth_activation_needs_only_its_row)
{
    const fb_activation sine = {.name = "sin", .at = sine_at};
    const fb_kernel K = fb_deep_kernel(1, &sine);
    const double bias = FB_BIAS_SCALE * FB_BIAS_SCALE;
    for (int step = 0; step <= 6; step++) {
        const double theta = M_PI * step / 6;
        const double Sigma = cos(theta) + bias;
        const double V = FB_LAYER_VARIANCE;
        const double Theta = bias + (sinh(Sigma) + Sigma * cosh(Sigma)) / sinh(V);
        assert_near(fb_kernel_at(K, theta), Theta / 2, 1e-12);
    }
}
