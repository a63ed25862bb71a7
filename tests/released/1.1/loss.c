#include <freqbias.h>

int main(void)
{
    const double x[] = {1, 0, 0, 1, -0.6, -0.8}, r[] = {1, 1, 1};
    double mu[3] = {0}, c[3] = {0}, value = 0;
    fb_loss *loss = NULL;
    const int failed = fb_spectrum(2, 2, mu) || fb_weights_kernel(3, 2, x, c) ||
                       fb_loss_new_sobolev(3, 2, x, c, 0, 1.0, &loss) ||
                       fb_loss_apply(loss, r, &value, NULL);
    printf("%.4f %.4f %.4f %s\n", mu[1], c[0] + c[1] + c[2], value, fb_message());
    fb_loss_free(loss);
    return failed;
}
