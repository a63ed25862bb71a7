#include "library/freqbias.h"
#include "numerics/operator.h"
#include "geometry/points.h"
#include "theory/kernel.h"
#include "theory/matrix.h"
#include "theory/predict.h"
#include "learning/network.h"
#include "learning/train.h"
#include "comparison/probe.h"
#include "library/arguments.h"
#include "library/choice.h"
#include "library/public-call.h"
#include "library/loss.h"
#include <math.h>
#include <gsl/gsl_cblas.h>

int fb_loss_step_size(const fb_loss *loss, double *eta)
{
    fb_call call;
    FB_ENTER(&call);
    fb_check_given("loss", loss);
    fb_check_given("eta", eta);
    *eta = fb_stable_limit(fb_kernel_matrix(fb_relu, loss->X), loss->P) / 4;
    return fb_leave(&call);
}

int fb_loss_predict(const fb_loss *loss, double eta, int steps, const double y[], double r[])
{
    fb_call call;
    FB_ENTER(&call);
    fb_check_given("loss", loss);
    fb_check_range("steps", steps, 0, FB_MOST_STEPS);
    fb_check_finite("y", loss->X.n, y);
    fb_check_given("r", r);
    const fb_operator H = fb_kernel_matrix(fb_relu, loss->X);
    fb_check_range("eta", eta, 0, fb_stable_limit(H, loss->P));
    cblas_dcopy(H.n, fb_predict(H, loss->P, eta, steps, y), 1, r, 1);
    return fb_leave(&call);
}

int fb_loss_train(const fb_loss *loss, const fb_training *training, const double y[],
                  int count, const double at[], double u[])
{
    fb_call call;
    FB_ENTER(&call);
    fb_check_given("loss", loss);
    fb_check_given("training", training);
    const fb_points X = loss->X, elsewhere = fb_callers_points(count, X.d, at, NULL);
    fb_check_range("width", training->width, 2, floor(1e7 / X.d));
    fb_check_range("steps", training->steps, 0, FB_MOST_STEPS);
    fb_check_range("eta", training->eta, 0, 1e100);
    fb_check_range("kappa", training->kappa, 1e-9, 1e9);
    fb_check_finite("y", X.n, y);
    fb_check_given("u", u);
    const fb_start start = {
        .m = training->width, .kappa = training->kappa, .seed = training->seed};
    const fb_study study = {.X = X, .P = loss->P, .eta = training->eta, .start = start};
    fb_run *run = fb_study_run(study, y);
    fb_step_to(run, training->steps);
    cblas_dcopy(count, fb_outputs(fb_trained(run), elsewhere), 1, u, 1);
    return fb_leave(&call);
}
