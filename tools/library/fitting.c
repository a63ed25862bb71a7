/* A fit leans on the least eigenvalues of the kernel, and there a real network is far from
   its wide limit: only the neurons whose edges pass between two points tell them apart. A
   flat loss made from the limit would then be unstable, and a forecast from it too
   hopeful. So a fit uses the network's own kernel, (x . z + 1) / 2 times the fraction of
   neurons that are active at both x and z. We keep a bit for each neuron at each point,
   and count. */
#include "library/fitting.h"
#include "support/memory.h"
#include "support/parallel.h"
#include "support/report.h"
#include "numerics/algebra.h"
#include "numerics/sample.h"
#include "theory/matrix.h"
#include <math.h>
#include <stdint.h>
#include <gsl/gsl_math.h>

enum { WORD = 64 }; /* bits */

static double extent_of(fb_points X) /* the furthest that any point is from the first */
{
    double extent = 0;
    for (int i = 0; i < X.n; i++) {
        extent = fmax(extent, fb_angle(X.d, X.x, X.x + i * X.d));
    }
    return extent;
}

static double spacing_of(fb_points X) /* the median angle from a point to the nearest other */
{
    double *nearest = fb_filled(X.n, M_PI);
    for (int i = 0; i < X.n; i++) {
        for (int j = 0; j < X.n; j++) {
            const double angle = fb_angle(X.d, X.x + i * X.d, X.x + j * X.d);
            nearest[i] = fmin(nearest[i], angle > 0 ? angle : M_PI);
        }
    }
    return fb_median(X.n, nearest);
}

/* Of the m / 2 edges, the fraction theta / pi pass between points an angle theta apart. We
   want a thousand across the region, and twenty between neighbours, which matters where
   the points lie in several far-flung clusters. Then every neuron has to be counted for
   every pair, so only a small set can afford it. */
int fb_width_for_region(fb_points X, int usual)
{
    enum { ACROSS = 1000, BETWEEN = 20, SMALL_SET = 1000, MOST_TIMES_USUAL = 16 };
    const double edges_per_radian = usual / (2 * M_PI), extent = extent_of(X);
    double times = extent > 0 ? ACROSS / (extent * edges_per_radian) : 1;
    if (X.n < SMALL_SET) {
        const double affordable = gsl_pow_2((double)SMALL_SET / X.n);
        times = fmax(times, fmin(BETWEEN / (spacing_of(X) * edges_per_radian), affordable));
    }
    return usual * (int)fmin(ceil(times), MOST_TIMES_USUAL);
}

typedef struct {
    int neurons; /* counting twins as one */
    int always; /* of those, how many are active at every point */
    int words; /* for each point, with a bit for each neuron that is active at only some */
    uint64_t *bits;
} activity;

/* Keep in w the neurons whose edges may cross the points, and return how many they are. */
static int keep_crossing(fb_points X, const fb_network *net, int twins, double *w,
                         int *always)
{
    const double extent = extent_of(X);
    int count = 0;
    for (int j = 0; j < net->m; j += twins) {
        const double *drawn = net->w + j * (X.d + 1); /* whose bias is still 0 */
        const double height = fb_dot(X.d, drawn, X.x) / fb_norm(X.d, drawn);
        if (fabs(height) <= extent) {
            fb_add(X.d, 1, drawn, w + count * X.d);
            count++;
        } else if (height > 0) {
            ++*always;
        }
    }
    return count;
}

static activity activity_on(fb_points X, fb_start start)
{
    const int twins = start.independent ? 1 : 2;
    activity S = {.neurons = start.m / twins};
    double *w = fb_array(S.neurons, X.d);
    const int crossing = keep_crossing(X, fb_network_new(X.d, 1, start), twins, w, &S.always);
    S.words = crossing / WORD + 1;
    S.bits = FB_NEW(uint64_t, (long)X.n * S.words);
#pragma omp parallel for num_threads(fb_threads())
    for (int i = 0; i < X.n; i++) {
        for (int j = 0; j < crossing; j++) {
            double z = 0;
            for (int t = 0; t < X.d; t++) {
                z += w[j * X.d + t] * X.x[i * X.d + t];
            }
            S.bits[i * S.words + j / WORD] |= (uint64_t)(z >= 0) << (j % WORD);
        }
    }
    return S;
}

FB_WIDE static int active_at_both(activity S, int i, int j)
{
    const uint64_t *a = S.bits + i * S.words, *b = S.bits + j * S.words;
    int count = S.always;
#pragma GCC unroll 4
    for (int t = 0; t < S.words; t++) {
        count += __builtin_popcountll(a[t] & b[t]);
    }
    return count;
}

fb_operator fb_own_kernel_matrix(fb_points X, fb_start start)
{
    enum { BAND = 32 }; /* rows, whose bits stay in the cache while all the others pass */
    fb_require_kernel_room(X.n);
    double *triangle = FB_NEW(double, fb_packed(X.n, 0));
    const fb_block *mark = fb_mark();
    const activity S = activity_on(X, start);
#pragma omp parallel for schedule(dynamic) num_threads(fb_threads())
    for (int top = 0; top < X.n; top += BAND) {
        fb_progress("kernel matrix", (double)top * top / X.n / X.n);
        const int end = GSL_MIN(top + BAND, X.n);
        for (int j = 0; j < end; j++) {
            for (int i = GSL_MAX(top, j); i < end; i++) {
                const double inner = fb_dot(X.d, X.x + i * X.d, X.x + j * X.d) + 1;
                triangle[fb_packed(i, j)] = inner / 2 * active_at_both(S, i, j) / S.neurons;
            }
        }
    }
    fb_release(mark);
    return fb_symmetric(X.n, triangle);
}

fb_standing fb_standing_of(const fb_run *run)
{
    return (fb_standing){.loss = run->loss,
                         .error = fb_norm(run->size, run->r) / sqrt(run->size)};
}

/* The flat loss has the kernel's eigenvectors, so it shrinks the error too. That must be
   watched, since a small ridge makes the loss nearly blind to the low degrees. A loss that
   sees none of the values is all rounding, and may wander while the outputs stay at
   nothing. */
const char *fb_setback(const fb_run *run, enum fb_loss_kind kind, fb_standing earlier)
{
    const double rounding = 1 + 1e-6, size = fb_largest(run->size, run->y);
    const fb_standing now = fb_standing_of(run);
    if (size == 0 || fb_largest(run->size, run->u) < 1e-4 * size) {
        return NULL;
    }
    if (now.loss > rounding * earlier.loss) {
        return fb_text("the loss rose %.3g-fold", now.loss / earlier.loss);
    }
    if (kind == FB_FLAT && now.error > rounding * earlier.error) {
        return fb_text("the error rose %.3g-fold", now.error / earlier.error);
    }
    return NULL;
}
