/* The public interface, and the parts of the commands that a shell cannot reach. */
#include "check.h"
#include "library/freqbias.h"
#include "numerics/algebra.h"
#include "support/memory.h"
#include "numerics/operator.h"
#include "numerics/sample.h"
#include "geometry/harmonics.h"
#include "geometry/loss.h"
#include "geometry/points.h"
#include "theory/kernel.h"
#include "theory/krylov.h"
#include "theory/matrix.h"
#include "theory/predict.h"
#include "theory/trust.h"
#include "theory/weights.h"
#include "learning/network.h"
#include "learning/train.h"
#include "comparison/empirical.h"
#include "comparison/probe.h"
#include "library/coverage.h"
#include <math.h>
#include <string.h>
#include <gsl/gsl_cblas.h>
#include <gsl/gsl_math.h>

static const double square[] = {1, 0, 0, 1, -1, 0, 0, -1}, cosine[] = {1, 0, -1, 0};

static void count_notes(void *count, __attribute__((unused)) const char *text, double done)
{
    *(int *)count += done < 0;
}

TEST(points_from_memory_are_trained)
{
    fb_request *request = fb_request_new();
    fb_answer *answer = NULL;
    assert_int_equal(fb_request_points(request, 4, 2, square, cosine), FB_OK);
    assert_int_equal(fb_request_set(request, "steps", "10"), FB_OK);
    assert_int_equal(fb_request_set(request, "eta", "0.1"), FB_OK);
    assert_int_equal(fb_answer_new(request, "train", &answer), FB_OK);
    fb_request_free(request); /* the answer stands alone */
    assert_int_equal(fb_answer_rows(answer), 11);
    assert_string_equal(fb_answer_name(answer, 2), "predicted_loss");
    assert_null(fb_answer_name(answer, 3));
    assert_null(fb_answer_column(answer, "nothing"));
    assert_string_equal(fb_answer_fact(answer, "eta"), "0.1");
    /* On four even points cos(theta) has the eigenvalue pi/4, and at first the loss pi/2. */
    const double left = M_PI_2 * pow(1 - 0.2 * M_PI_4, 2 * 10);
    assert_close(fb_answer_column(answer, "predicted_loss")[10], left, 1e-8);
    assert_close(fb_answer_column(answer, "loss")[10], left, 0.02);
    fb_answer_free(answer);
}

TEST(failures_give_a_status_and_a_message)
{
    fb_request *request = fb_request_new();
    fb_answer *answer = NULL;
    int notes = 0;
    assert_int_equal(fb_request_set(request, "colour", "red"), FB_BAD_INPUT);
    assert_int_equal(fb_request_set(NULL, "seed", "1"), FB_BAD_INPUT);
    assert_int_equal(fb_answer_new(request, "weights", &answer), FB_BAD_INPUT);
    assert_int_equal(fb_request_points(request, 2, 2, (double[]){1, 0, NAN, 0}, NULL), FB_OK);
    assert_int_equal(fb_answer_new(request, "weights", &answer), FB_BAD_INPUT);
    assert_non_null(strstr(fb_message(), "points:3:"));
    fb_request_listen(request, count_notes, &notes);
    fb_request_set(request, "skip-invalid", "yes");
    fb_request_set(request, "degree", "1");
    assert_int_equal(fb_answer_new(request, "weights", &answer), FB_NO_ANSWER);
    assert_null(answer);
    assert_int_equal(notes, 2);
    fb_request_free(request);
}

typedef struct {
    double done;
    int advances;
} progress;

static void watch_probing(void *context, const char *text, double done)
{
    progress *seen = context;
    if (strcmp(text, "probing") == 0) {
        assert_true(done > seen->done && done < 1);
        seen->done = done;
        seen->advances++;
    }
}

TEST(rates_shows_the_fraction_done_within_each_probe)
{
    const fb_points X = fb_circle(40);
    fb_request *request = fb_request_new();
    fb_answer *answer = NULL;
    progress seen = {0};
    fb_request_points(request, X.n, X.d, X.x, NULL);
    fb_request_set(request, "probe", "3,5");
    fb_request_set(request, "width", "1000");
    fb_request_listen(request, watch_probing, &seen);
    assert_int_equal(fb_answer_new(request, "rates", &answer), FB_OK);
    assert_true(seen.advances > 20 && seen.done > 0.9);
    fb_answer_free(answer);
    fb_request_free(request);
}

static void watch_weighing(void *context, const char *text, double done)
{
    progress *seen = context;
    if (strcmp(text, "kernel weights") == 0) {
        assert_true(done >= seen->done && done <= 1);
        seen->advances += done > seen->done;
        seen->done = done;
    }
}

TEST(kernel_weights_show_a_fraction_that_rises_to_the_end)
{
    const fb_points X = fb_random_points(400, 3, fb_random(1));
    fb_request *request = fb_request_new();
    fb_answer *answer = NULL;
    progress seen = {0};
    fb_request_points(request, X.n, X.d, X.x, NULL);
    fb_request_listen(request, watch_weighing, &seen);
    assert_int_equal(fb_answer_new(request, "weights", &answer), FB_OK);
    assert_true(seen.advances > 5 && seen.done > 0.99);
    fb_answer_free(answer);
    fb_request_free(request);
}

TEST(the_networks_own_kernel_gives_the_step_size)
{
    for (int d = 2; d <= 3; d++) {
        const fb_points X = fb_equal_weights(fb_random_points(200, d, fb_random(1)));
        const fb_operator P = fb_sobolev_loss(X, 4, 1);
        const fb_operator own = fb_own_kernel(X, (fb_start){.m = 20000, .kappa = 1, .seed = 1});
        assert_close(fb_step_size(own, P), fb_step_size(fb_kernel_matrix(fb_relu, X), P), 0.05);
    }
}

TEST(the_small_basis_gives_the_overlap_of_plain_steps)
{
    enum { N = 150 };
    fb_points X = fb_random_points(N, 3, fb_random(1));
    X.c = fb_kernel_weights(X);
    X.c[0] = 0;
    const fb_operator H = fb_kernel_matrix(fb_relu, X);
    const fb_operator losses[] = {fb_l2_loss(X), fb_mse_loss(X), fb_sobolev_loss(X, 6, 2)};
    const double *g = fb_zonal(X, 3), *first = fb_gaussians(fb_random(2), N, 1);
    const double size = fabs(fb_overlap(X, g, first));
    for (int j = 0; j < FB_COUNT(losses); j++) {
        const double eta = 3.9 * fb_step_size(H, losses[j]); /* all but unstable */
        double *r = fb_copy(N, first);
        for (int k = 0; k <= 100; k++) {
            if (k < 3 || k == 100) {
                const double z = fb_predict_overlap(X, H, losses[j], eta, k, g, first);
                assert_near(z, fb_overlap(X, g, r), 1e-9 * size);
            }
            fb_predict_step(H, losses[j], eta, r);
        }
    }
}

/* Even points on ever longer arcs: the test must turn where the trusted degree does. */
TEST(points_cover_the_circle_when_degree_zero_is_trusted)
{
    enum { N = 60 };
    int covering = 0;
    for (int arc = 30; arc <= 360; arc += 30) {
        double degrees[N];
        for (int i = 0; i < N; i++) {
            degrees[i] = (double)arc * i / N;
        }
        fb_points X = at_degrees(N, degrees);
        X.c = fb_kernel_weights(X);
        const fb_operator H = fb_kernel_matrix(fb_relu, X);
        const bool covers = fb_covers(X, &H);
        assert_int_equal(covers, fb_trusted_degree(X, H) >= 0);
        assert_int_equal(fb_covers(X, NULL), covers);
        covering += covers;
    }
    assert_in_range(covering, 1, 11);
}

/* With five points each fold holds one out, so real networks can check the cross-validation. */
TEST(tune_predicts_what_training_without_each_point_does)
{
    fb_points X = at_degrees(5, (double[]){0, 50, 130, 200, 290});
    double y[] = {3, 1, -2, 0.5, 4}, error = 0;
    fb_request *request = fb_request_new();
    fb_answer *answer = NULL;
    fb_request_points(request, 5, 2, X.x, y);
    fb_request_set(request, "steps", "20");
    assert_int_equal(fb_answer_new(request, "tune", &answer), FB_OK);
    X.c = fb_kernel_weights(X);
    for (int i = 0; i < 5; i++) { /* bring point i to the front */
        cblas_dswap(2, X.x, 1, X.x + 2 * i, 1);
        cblas_dswap(1, y, 1, y + i, 1);
        fb_points rest = {.n = 4, .d = 2, .x = X.x + 2};
        rest.c = fb_kernel_weights(rest);
        const double centre = fb_dot(4, rest.c, y + 1) / (2 * M_PI);
        const fb_operator H = fb_kernel_matrix(fb_relu, rest);
        const fb_study study = fb_study_new(rest, H, fb_l2_loss(rest), 0, fb_usual_start(2, 1));
        fb_run *run = fb_study_run(study, fb_minus(4, y + 1, fb_filled(4, centre)));
        fb_step_to(run, 20);
        const double miss = centre + *fb_outputs(fb_trained(run), X) - y[0];
        error += X.c[i] / (2 * M_PI) * miss * miss;
    }
    assert_close(fb_answer_column(answer, "error")[1], sqrt(error), 0.01);
    assert_string_equal(fb_answer_text(answer, "loss", 1), "l2");
    assert_null(fb_answer_text(answer, "loss", -1));
    assert_null(fb_answer_text(answer, "error", 1));
    fb_answer_free(answer);
    fb_request_free(request);
}
