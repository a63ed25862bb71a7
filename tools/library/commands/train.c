#include "library/freqbias.h"
#include "numerics/algebra.h"
#include "support/error.h"
#include "support/memory.h"
#include "support/report.h"
#include "geometry/points.h"
#include "theory/predict.h"
#include "learning/train.h"
#include "comparison/probe.h"
#include "reader/rows.h"
#include "library/choice.h"
#include "library/values.h"
#include "library/commands/answer.h"
#include "library/commands/job.h"
#include "library/commands/options.h"
#include "library/commands/settings.h"
#include "library/commands/source.h"
#include "library/commands/weighing.h"
#include <math.h>

static void follow(fb_run *run, int steps, fb_job job, fb_units units, fb_answer *answer)
{
    const fb_study study = job.study;
    const int rows = steps + 1;
    const double square = units.scale * units.scale;
    double *step = fb_array(rows, 1), *loss = fb_array(rows, 1);
    double *predicted = job.predicts ? fb_array(rows, 1) : NULL;
    double *r = fb_copy(run->size, run->r);
    for (int k = 0; k < rows; k++) {
        fb_progress("training", (double)k / rows);
        fb_step_to(run, k);
        step[k] = k;
        loss[k] = square * run->loss;
        if (predicted) {
            predicted[k] = square * fb_predict_step(study.H, study.P, study.eta, r);
        }
    }
    fb_add_column(answer, "step", rows, step);
    fb_add_column(answer, "loss", rows, loss);
    fb_add_column(answer, "predicted_loss", rows, predicted);
}

static void predict(fb_run *run, int steps, fb_data at, fb_units units, fb_answer *answer)
{
    while (run->k < steps) {
        fb_progress("training", (double)run->k / steps);
        fb_step(run);
    }
    fb_add_number(answer, "final_loss", units.scale * units.scale * run->loss);
    const int n = at.X.n;
    double *u = fb_filled(n, units.centre);
    fb_add(n, units.scale, fb_outputs(fb_trained(run), at.X), u);
    if (at.value) {
        fb_add_number(answer, "test_error", fb_norm(n, fb_minus(n, u, at.value)) / sqrt(n));
    }
    at.value = u;
    fb_add_points(answer, at);
}

void fb_run_train(const fb_options *options, fb_answer *answer)
{
    fb_require_given(options->steps);
    const int steps = (int)fb_record_if_given(answer, options->steps);
    const fb_source source = fb_read_source(options, FB_WITH_VALUES, answer);
    const fb_data data = source.data, elsewhere = fb_read_elsewhere(options, source, answer);
    const fb_loss_choice choice = fb_choose_loss(options, data.X, FB_L2, answer);
    const fb_weighing chosen = fb_choose_rule(options, source, FB_TO_FIT, answer);
    const fb_job job = fb_prepare_job(options, chosen, choice, answer);
    const fb_units units = fb_standardise(job.study.X, data.value);
    fb_add_number(answer, "value_centre", units.centre);
    fb_add_number(answer, "value_scale", units.scale);
    if (!isnormal(units.scale * units.scale)) {
        fb_note("the loss of such small values underflows; the fit is not affected");
    }
    fb_run *run = fb_study_run(job.study, data.value);
    const double first_loss = run->loss;
    if (options->predict.text) {
        predict(run, steps, elsewhere, units, answer);
        fb_add_stations(answer, data.X);
    } else {
        follow(run, steps, job, units, answer);
    }
    if (run->loss > first_loss * (1 + 1e-6)) {
        fb_note("the loss rose %.3g-fold, so this fit is worthless; try a larger --width%s or a "
                "smaller --eta",
                run->loss / first_loss, choice.kind == FB_FLAT ? ", a larger --ridge" : "");
    }
}
