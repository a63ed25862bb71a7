/* A dense step that is written to be fast, so that the comparison is fair. It takes two
   neurons at a time through both passes, and so reads the network from memory only once.
   Unlike the library, it is compiled for each dimension, and for the processor at hand. */
#include "bench/bench.h"
#include "numerics/algebra.h"
#include "support/memory.h"
#include <assert.h>
#include <math.h>
#include <string.h>
#include <gsl/gsl_cblas.h>
#include <gsl/gsl_math.h>

typedef struct {
    fb_network *net;
    int n;
    double rate; /* eta over the root of m */
    double *x; /* 3 x n */
} tuned;

static inline double height(const tuned *e, const int d, const double *w, int i)
{
    const double flat = w[d] + w[0] * e->x[i] + w[1] * e->x[e->n + i];
    return d == 3 ? flat + w[2] * e->x[2 * e->n + i] : flat;
}

static inline void descend(const tuned *e, const int d, const double *v, const double *a,
                           double *w)
{
    const double *x = e->x, *y = x + e->n, *z = y + e->n;
    double px = 0, py = 0, pz = 0, pb = 0, qx = 0, qy = 0, qz = 0, qb = 0;
    // clang-format off
#pragma omp simd reduction(+ : px, py, pz, pb, qx, qy, qz, qb)
    // clang-format on
    for (int i = 0; i < e->n; i++) {
        const double pull = v[i];
        const double p = height(e, d, w, i) >= 0 ? pull : 0;
        const double q = height(e, d, w + d + 1, i) >= 0 ? pull : 0;
        px += p * x[i];
        qx += q * x[i];
        py += p * y[i];
        qy += q * y[i];
        if (d == 3) {
            pz += p * z[i];
            qz += q * z[i];
        }
        pb += p;
        qb += q;
    }
    double p_sum[] = {px, py, pz, 0}, q_sum[] = {qx, qy, qz, 0};
    p_sum[d] = pb;
    q_sum[d] = qb;
    fb_add(d + 1, a[0] * e->rate, p_sum, w);
    fb_add(d + 1, a[1] * e->rate, q_sum, w + d + 1);
}

static inline void step(const tuned *e, const int d, const double *v, double *restrict u)
{
    memset(u, 0, (size_t)e->n * sizeof *u);
    for (int j = 0; j < e->net->m; j += 2) {
        const double a[] = {e->net->a[j], e->net->a[j + 1]};
        double w[8]; /* a copy, which can stay in registers */
        if (v) {
            descend(e, d, v, e->net->a + j, e->net->w + j * (d + 1));
        }
        memcpy(w, e->net->w + j * (d + 1), 2 * (size_t)(d + 1) * sizeof *w);
        for (int i = 0; i < e->n; i++) {
            const double p = height(e, d, w, i), q = height(e, d, w + d + 1, i);
            u[i] = u[i] + a[0] * GSL_MAX(p, 0) + a[1] * GSL_MAX(q, 0);
        }
    }
    fb_scale(e->n, 1 / sqrt(e->net->m), u);
}

__attribute__((flatten)) static void advance(void *state, const double *v, double *u)
{
    const tuned *e = state;
    if (e->net->d == 2) {
        step(e, 2, v, u);
    } else {
        step(e, 3, v, u);
    }
}

fb_engine tuned_engine(fb_network *net, fb_points X, double eta)
{
    assert(X.d <= 3 && net->m % 2 == 0);
    const tuned e = {.net = net, .n = X.n, .rate = eta / sqrt(net->m), .x = fb_array(3, X.n)};
    for (int t = 0; t < X.d; t++) {
        cblas_dcopy(X.n, X.x + t, X.d, e.x + t * X.n, 1);
    }
    return (fb_engine){.state = FB_KEEP(tuned, e), .advance = advance};
}
