#include "library/commands/job.h"
#include "support/error.h"
#include "support/memory.h"
#include "numerics/operator.h"
#include "support/report.h"
#include "theory/flat.h"
#include "theory/matrix.h"
#include "learning/engine.h"
#include "learning/network.h"
#include "comparison/empirical.h"
#include "library/rule.h"
#include "library/commands/answer.h"
#include "library/commands/settings.h"
#include <limits.h>
#include <math.h>
#include <gsl/gsl_math.h>

int fb_choose_lmax(const fb_options *options, fb_points X, fb_answer *answer)
{
    static const int usual[] = {[2] = 30, [3] = 10, [4] = 4}; /* by dimension, and beyond */
    const int limit = fb_affordable_degree(X);
    fb_require_at_most(options->lmax, limit);
    return (int)fb_record_number(answer, options->lmax, GSL_MIN(usual[GSL_MIN(X.d, 4)], limit));
}

double fb_choose_ridge(const fb_options *options, fb_answer *answer)
{
    return fb_record_number(answer, options->ridge, 0.01);
}

fb_loss_choice fb_choose_loss(const fb_options *options, fb_points X, enum fb_loss_kind usual,
                              fb_answer *answer)
{
    if (options->sobolev.text || options->ridge.text) {
        usual = options->sobolev.text ? FB_SOBOLEV : FB_FLAT;
    }
    fb_loss_choice choice = {.lmax = INT_MAX};
    choice.kind = (enum fb_loss_kind)fb_record_choice(answer, options->loss, (int)usual);
    const char *name = fb_answer_fact(answer, "loss");
    fb_require(!options->sobolev.text || choice.kind == FB_SOBOLEV,
               "--sobolev conflicts with --loss %s", name);
    fb_require(!options->ridge.text || choice.kind == FB_FLAT,
               "--ridge conflicts with --loss %s", name);
    if (choice.kind == FB_SOBOLEV) {
        choice.s = fb_record_number(answer, options->sobolev, 1);
        choice.lmax = fb_choose_lmax(options, X, answer);
    } else if (options->lmax.text) {
        fb_note("--lmax has no effect on the loss %s", name);
    }
    if (choice.kind == FB_FLAT) {
        fb_require_flat_room(X.n);
        choice.ridge = fb_choose_ridge(options, answer);
    }
    return choice;
}

fb_points fb_weigh_for_loss(fb_weighing chosen, fb_loss_choice choice, const fb_operator *H,
                            fb_answer *answer)
{
    const bool weighted = choice.kind == FB_L2 || choice.kind == FB_SOBOLEV;
    if (weighted || chosen.purpose == FB_TO_INTEGRATE) {
        return fb_apply_rule(chosen, H, answer).X;
    }
    if (chosen.asked_for) {
        fb_note("the weights have no effect on the loss %s", fb_answer_fact(answer, "loss"));
        fb_apply_rule(chosen, H, answer);
    } else if (choice.kind == FB_FLAT) {
        fb_add_fact(answer, "method", "uniform");
    }
    return fb_equal_weights(chosen.X);
}

static fb_start choose_start(const fb_options *options, fb_points X, fb_answer *answer)
{
    enum { DENSE_WIDTH = 4096 };
    const fb_start usual = fb_usual_start(X.d, 1);
    const bool fast = X.d == 2 || fb_tiles_fit(X, usual.m);
    fb_start start = {.independent = fb_record_choice(answer, options->init, 0)};
    fb_require_at_most(options->width, floor(1e7 / X.d));
    start.m = (int)fb_record_number(answer, options->width, fast ? usual.m : DENSE_WIDTH);
    fb_require(start.independent || start.m % 2 == 0, "a paired start needs an even --width");
    start.kappa = fb_record_number(answer, options->kappa, start.independent ? 1 : usual.kappa);
    start.seed = (unsigned long)fb_record_number(answer, options->seed, 1);
    return start;
}

fb_job fb_prepare_job(const fb_options *options, fb_weighing chosen, fb_loss_choice choice,
                      fb_answer *answer)
{
    fb_study study = {.s = choice.s, .start = choose_start(options, chosen.X, answer)};
    const double eta = fb_record_if_given(answer, options->eta);
    const fb_operator *H = fb_matrix_if_room(chosen.X);
    if (H) {
        study.H = *H;
        choice.H = *H;
    } else {
        fb_note("left out the prediction, which takes at most %d points",
                FB_MOST_KERNEL_POINTS);
    }
    study.X = fb_weigh_for_loss(chosen, choice, H, answer);
    study.P = fb_chosen_loss(study.X, choice);
    fb_progress("step size", 0);
    const fb_block *mark = fb_mark();
    const double limit = fb_stable_limit(H ? *H : fb_own_kernel(study.X, study.start), study.P);
    fb_release(mark);
    if (eta > limit * (1 - 1e-9)) {
        fb_fail(FB_NO_ANSWER, "--eta %g is unstable here; it must be below %.9g", eta, limit);
    }
    study.eta = eta > 0 ? eta : limit / 4;
    fb_add_number(answer, "eta", study.eta);
    return (fb_job){.study = study, .predicts = H != NULL};
}
