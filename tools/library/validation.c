#include "library/validation.h"
#include "numerics/algebra.h"
#include "support/error.h"
#include "support/memory.h"
#include "support/report.h"
#include "numerics/sample.h"
#include "numerics/subspace.h"
#include "geometry/harmonics.h"
#include "geometry/loss.h"
#include "theory/forecast.h"
#include "theory/predict.h"
#include "theory/weights.h"
#include "library/values.h"
#include <math.h>
#include <gsl/gsl_math.h>
#include <gsl/gsl_randist.h>

int *fb_folds_of(int n, fb_merged repeats, unsigned long seed)
{
    const int distinct = repeats.X.n;
    fb_require(distinct >= FB_FOLDS, "five folds need five distinct points, not %d",
               distinct);
    int *deck = FB_NEW(int, distinct), *fold = FB_NEW(int, n);
    for (int t = 0; t < distinct; t++) {
        deck[t] = t % FB_FOLDS;
    }
    gsl_ran_shuffle(fb_random(seed), deck, (size_t)distinct, sizeof *deck);
    for (int i = 0; i < n; i++) {
        fold[i] = deck[repeats.place[i]];
    }
    return fold;
}

typedef struct {
    bool *used;
    fb_points rest; /* the points that are used */
    int *origin; /* of each of those, among all the points */
    fb_points equal, weighted;
    fb_operator on_harmonics; /* H, as far as a Sobolev loss needs it */
} split;

static split split_at(fb_validation problem, int f)
{
    const fb_points X = problem.X;
    split s = {.used = FB_NEW(bool, X.n),
               .rest = {.d = X.d, .x = fb_array(X.n, X.d), .c = fb_array(X.n, 1)},
               .origin = FB_NEW(int, X.n)};
    for (int i = 0; i < X.n; i++) {
        if (problem.fold[i] != f) {
            s.used[i] = true;
            fb_add(X.d, 1, X.x + i * X.d, s.rest.x + s.rest.n * X.d);
            s.rest.c[s.rest.n] = X.c[i];
            s.origin[s.rest.n] = i;
            s.rest.n++;
        }
    }
    const double weight = fb_sum(s.rest.n, s.rest.c);
    fb_require(weight > 0, "too few points have any weight for five folds");
    return s;
}

static fb_points weigh_rest(fb_validation problem, split s, fb_rule rule)
{
    fb_points X = problem.X;
    if (rule.method == FB_KERNEL) {
        X.c = fb_kernel_weights_among(X, problem.H, problem.repeats, s.used);
        return X;
    }
    const double *c = fb_weigh(s.rest, &rule).c;
    X.c = fb_array(X.n, 1);
    for (int t = 0; t < s.rest.n; t++) {
        X.c[s.origin[t]] = c[t];
    }
    return X;
}

static fb_operator on_harmonics(fb_operator H, fb_points X, int count,
                                const fb_loss_choice *losses)
{
    int lmax = -1;
    for (int j = 0; j < count; j++) {
        if (losses[j].kind == FB_SOBOLEV) {
            lmax = GSL_MAX(lmax, losses[j].lmax);
        }
    }
    if (lmax < 0 || 4 * fb_multiplicity(X.d + 1, lmax) > X.n) {
        return H; /* there would be nothing to gain */
    }
    const fb_basis basis = fb_harmonics(X, lmax);
    for (int row = 0; row < basis.count; row++) {
        for (int i = 0; i < X.n; i++) {
            basis.Y[row * X.n + i] *= X.c[i];
        }
    }
    return fb_on_subspace(H, basis.count, basis.Y);
}

typedef struct {
    fb_points X; /* with the weights that centre the values */
    fb_operator H, P;
    double eta;
} trial;

static trial flat_trial(fb_operator H, split s, fb_loss_choice loss)
{
    const int n = s.rest.n;
    loss.H = fb_submatrix(H, n, s.origin);
    const double h = fb_top_eigenvalue(loss.H, fb_diagonal(n, fb_filled(n, 1)));
    return (trial){.X = s.equal,
                   .H = H,
                   .P = fb_padded(fb_chosen_loss(s.rest, loss), H.n, s.origin),
                   .eta = (h + loss.ridge) / (4 * h)};
}

static trial trial_of(fb_operator H, split s, fb_loss_choice loss)
{
    if (loss.kind == FB_FLAT) {
        return flat_trial(H, s, loss);
    }
    trial t = {.X = loss.kind == FB_MSE ? s.equal : s.weighted};
    t.H = loss.kind == FB_SOBOLEV ? s.on_harmonics : H;
    t.P = loss.kind == FB_SOBOLEV ? fb_chosen_loss(t.X, loss) : fb_l2_loss(t.X);
    t.eta = fb_step_size(t.H, t.P);
    return t;
}

/* Add the errors of the points held out to error[0], error[stride], and so on by stops. */
static void score(fb_validation problem, split s, trial t, int stride, double *error)
{
    const fb_points X = problem.X;
    double *y = fb_copy(X.n, problem.y);
    fb_centre(t.X, y);
    const double *r = fb_forecast(t.H, t.P, t.eta, problem.stops, problem.stop, y);
    for (int i = 0; i < X.n; i++) {
        const double weight = s.used[i] ? 0 : sqrt(X.c[i] / fb_area(X.d));
        for (int at = 0; at < problem.stops; at++) {
            error[at * stride] = hypot(error[at * stride], weight * r[at * X.n + i]);
        }
    }
}

double *fb_validate(fb_validation problem, int count, const fb_loss_choice *losses)
{
    double *error = fb_array(problem.stops, count);
    for (int f = 0; f < FB_FOLDS; f++) {
        const fb_block *before_fold = fb_mark();
        split s = split_at(problem, f);
        s.equal = weigh_rest(problem, s, (fb_rule){.method = FB_UNIFORM});
        s.weighted = weigh_rest(problem, s, problem.rule);
        s.on_harmonics = on_harmonics(problem.H, s.weighted, count, losses);
        for (int j = 0; j < count; j++) {
            fb_progress("cross-validating", (f + (double)j / count) / FB_FOLDS);
            const fb_block *before_trial = fb_mark();
            score(problem, s, trial_of(problem.H, s, losses[j]), count, error + j);
            fb_release(before_trial);
        }
        fb_release(before_fold);
    }
    return error;
}
