/* The eigenvalues of deep kernels where they have a closed form: at the far ends of the
   degrees and of the dimensions, which is where their integral is hardest. */
#include "check.h"
#include "geometry/activation.h"
#include "theory/deep.h"
#include "theory/kernel.h"

static const double bias = 0.25, V = 1.25;

/* On the circle a corner -a |theta| gives 2a / l^2, and here a is 1 / (2 pi sqrt V). The next
   term is smaller by a few times 1 / l^2, and rounding may add a share of 1e-4. */
TEST(the_corner_of_one_relu_layer_sets_its_highest_eigenvalue)
{
    const int l = FB_MOST_DEEP_DEGREE;
    const fb_kernel K = fb_deep_kernel(1, fb_activation_named("relu"));
    assert_close(fb_mu(K, 2, l), 1 / (M_PI * sqrt(V) * l * l), 1e-4);
}

static fb_response same(double z)
{
    return (fb_response){.value = z, .slope = 1};
}

/* With no bend, one layer has the kernel bias / 2 + (t + bias) / V. */
TEST(a_linear_network_has_its_two_eigenvalues_in_any_dimension)
{
    const fb_kernel K = fb_deep_kernel(1, &(fb_activation){.name = "linear", .at = same});
    const int dimensions[] = {2, 3, 10, 784, 10000};
    for (int t = 0; t < FB_COUNT(dimensions); t++) {
        const int d = dimensions[t];
        assert_near(fb_log_mu(K, d, 0) - fb_log_area(d), log(bias / 2 + bias / V), 1e-9);
        assert_near(fb_log_mu(K, d, 1) - fb_log_area(d), -log(V * d), 1e-9);
    }
}
