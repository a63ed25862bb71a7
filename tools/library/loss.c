/* The typed functions that make and apply a loss. Only what is made after the mark in
   hand_over outlives the call; the kernel matrix behind a flat loss does not. */
#include "library/loss.h"
#include "numerics/algebra.h"
#include "theory/flat.h"
#include "theory/kernel.h"
#include "theory/matrix.h"
#include "library/arguments.h"
#include "library/public-call.h"
#include "library/rule.h"
#include <gsl/gsl_cblas.h>

static void hand_over(fb_points X, fb_loss_choice choice, fb_loss **loss)
{
    fb_check_given("loss", loss);
    const fb_block *mark = fb_mark();
    fb_loss *made = FB_NEW(fb_loss, 1);
    made->X = (fb_points){
        .n = X.n, .d = X.d, .x = fb_copy(X.n * X.d, X.x), .c = fb_copy(X.n, X.c)};
    made->P = fb_chosen_loss(made->X, choice);
    made->choice = choice;
    made->choice.H = (fb_operator){0};
    made->blocks = fb_detach(mark);
    *loss = made;
}

void fb_loss_free(fb_loss *loss)
{
    if (loss) {
        fb_discard(loss->blocks);
    }
}

int fb_loss_new_l2(int n, int d, const double x[], const double c[], fb_loss **loss)
{
    fb_call call;
    FB_ENTER(&call);
    hand_over(fb_callers_points(n, d, x, c), (fb_loss_choice){.kind = FB_L2}, loss);
    return fb_leave(&call);
}

int fb_loss_new_sobolev(int n, int d, const double x[], const double c[], int lmax, double s,
                        fb_loss **loss)
{
    fb_call call;
    FB_ENTER(&call);
    const fb_points X = fb_callers_points(n, d, x, c);
    fb_check_range("lmax", lmax, 0, fb_affordable_degree(X));
    fb_check_range("s", s, -FB_MOST_ORDER, FB_MOST_ORDER);
    hand_over(X, (fb_loss_choice){.kind = FB_SOBOLEV, .lmax = lmax, .s = s}, loss);
    return fb_leave(&call);
}

int fb_loss_new_flat(int n, int d, const double x[], double ridge, fb_loss **loss)
{
    fb_call call;
    FB_ENTER(&call);
    const fb_points X = fb_callers_points(n, d, x, NULL);
    fb_check_range("ridge", ridge, FB_LEAST_RIDGE, FB_MOST_RIDGE);
    fb_require_flat_room(n);
    const fb_operator H = fb_kernel_matrix(fb_relu, X);
    hand_over(X, (fb_loss_choice){.kind = FB_FLAT, .ridge = ridge, .H = H}, loss);
    return fb_leave(&call);
}

int fb_loss_apply(const fb_loss *loss, const double r[], double *value, double gradient[])
{
    fb_call call;
    FB_ENTER(&call);
    fb_check_given("loss", loss);
    const int n = loss->X.n;
    fb_check_finite("r", n, r);
    const double *v = fb_times(loss->P, r);
    if (value) {
        *value = fb_dot(n, r, v) / 2;
    }
    if (gradient) {
        cblas_dcopy(n, v, 1, gradient, 1);
    }
    return fb_leave(&call);
}

int fb_loss_factor(const fb_loss *loss, int *columns, double B[])
{
    fb_call call;
    FB_ENTER(&call);
    fb_check_given("loss", loss);
    fb_check_given("columns", columns);
    const int n = loss->X.n, J = fb_factor_columns(loss->X, loss->choice);
    if (B) {
        fb_loss_choice choice = loss->choice;
        if (choice.kind == FB_FLAT) {
            choice.H = fb_kernel_matrix(fb_relu, loss->X);
        }
        const double *factor = fb_factor(loss->X, choice);
        for (int j = 0; j < J; j++) {
            cblas_dcopy(n, factor + j * n, 1, B + j, J);
        }
    }
    *columns = J;
    return fb_leave(&call);
}
