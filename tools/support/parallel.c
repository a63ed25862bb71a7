/* The ordered sum. The first share uses the caller's array, so a job of one share costs
   nothing extra. */
#include "support/parallel.h"
#include "support/memory.h"
#include <string.h>
#include <gsl/gsl_cblas.h>

void fb_ordered_sum(int shares, fb_share *add_share, const void *job, int n, double *sum)
{
    memset(sum, 0, (size_t)n * sizeof *sum);
    if (shares == 1) {
        add_share(job, 0, sum);
        return;
    }
    const fb_block *mark = fb_mark();
    double *parts = fb_array(shares - 1, n);
#pragma omp parallel for schedule(dynamic) num_threads(fb_threads())
    for (int share = 0; share < shares; share++) {
        fb_forbid_allocation(true);
        add_share(job, share, share == 0 ? sum : parts + (share - 1) * n);
        fb_forbid_allocation(false);
    }
    for (int share = 1; share < shares; share++) {
        cblas_daxpy(n, 1, parts + (share - 1) * n, 1, sum, 1);
    }
    fb_release(mark);
}
