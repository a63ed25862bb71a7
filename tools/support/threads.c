#include "support/error.h"
#include "support/parallel.h"
#include <gsl/gsl_errno.h>

/* OpenBLAS's own header clashes with GSL's, and not every checker can read OpenMP's. */
void openblas_set_num_threads(int count);
int openblas_get_parallel(void);
void omp_set_num_threads(int count);
int omp_get_max_threads(void);

static _Thread_local int set_aside; /* OpenMP's count, if we have had to lower it */

int fb_threads(void)
{
    return set_aside > 0 ? set_aside : omp_get_max_threads();
}

void fb_init(void)
{
    enum { BUILT_WITH_OPENMP = 2 };
    gsl_set_error_handler_off();
    if (openblas_get_parallel() == BUILT_WITH_OPENMP) {
        set_aside = fb_threads();
        omp_set_num_threads(1);
    }
    openblas_set_num_threads(1);
}
