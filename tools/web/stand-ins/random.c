/* Random numbers from the C library, and Gaussians by the method of Box and Muller. This is
   not GSL's stream, so the page trains another network than the figures, from the same
   law. */
#include <math.h>
#include <stdlib.h>
#include <gsl/gsl_randist.h>

static const gsl_rng_type rand48 = {.name = "rand48", .size = 3 * sizeof(unsigned short)};
const gsl_rng_type *gsl_rng_mt19937 = &rand48;

void gsl_rng_set(const gsl_rng *random, unsigned long seed)
{
    unsigned short *state = random->state;
    state[0] = 0x330E; /* as POSIX has it for srand48 */
    state[1] = (unsigned short)seed;
    state[2] = (unsigned short)(seed >> 16);
}

double gsl_rng_uniform(const gsl_rng *random)
{
    return erand48(random->state);
}

double gsl_ran_gaussian_ziggurat(const gsl_rng *random, double sigma)
{
    const double radius = sqrt(-2 * log(1 - gsl_rng_uniform(random)));
    return sigma * radius * cos(2 * M_PI * gsl_rng_uniform(random));
}
