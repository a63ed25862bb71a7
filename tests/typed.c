/* The typed functions, as a host program meets them: with GSL's own error handler on. */
#include "check.h"
#include "library/freqbias.h"
#include "numerics/algebra.h"
#include "support/error.h"
#include "support/memory.h"
#include "numerics/sample.h"
#include "geometry/harmonics.h"
#include "geometry/points.h"
#include "theory/kernel.h"
#include <errno.h>
#include <limits.h>
#include <math.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <gsl/gsl_errno.h>

static const double square[] = {1, 0, 0, 1, -1, 0, 0, -1}, cosine[] = {1, 0, -1, 0};
static const fb_training training = {.width = 20000, .steps = 10, .eta = 0.1, .kappa = 100};

/* On four even points cos(theta) has the eigenvalue pi/4, so ten steps of 0.1 leave this. */
static double left_of_the_cosine(void)
{
    return pow(1 - 0.2 * M_PI_4, 10);
}

static fb_loss *plain_loss(void)
{
    fb_loss *loss = NULL;
    assert_int_equal(fb_loss_new_l2(4, 2, square, NULL, &loss), FB_OK);
    return loss;
}

static void assert_bad(int status, const char *words)
{
    assert_int_equal(status, FB_BAD_INPUT);
    assert_non_null(strstr(fb_message(), words));
    assert_null(strstr(fb_message(), "--"));
}

TEST(eigenvalues_and_rates_have_their_closed_form)
{
    double mu[4], rate[4];
    assert_int_equal(fb_spectrum(2, 3, mu) | fb_spectrum_rates(2, 3, 1, 0.5, rate), FB_OK);
    assert_close(mu[3], 1 / (9 * M_PI), 1e-13);
    assert_close(rate[3], 16 / (9 * M_PI), 1e-13);
}

TEST(each_rule_gives_even_points_equal_weights)
{
    double c[4][4], error = 0;
    int exact = -1, trusted = 0;
    assert_int_equal(fb_weights_kernel(4, 2, square, c[0]), FB_OK);
    assert_int_equal(fb_weights_exact(4, 2, square, &exact, c[1]), FB_OK);
    assert_int_equal(fb_weights_density(4, 2, square, 0, c[2]), FB_OK);
    assert_int_equal(fb_weights_voronoi(4, 2, square, c[3]), FB_OK);
    assert_near(distance(16, c[0], fb_filled(16, M_PI_2)), 0, 1e-8);
    assert_int_equal(exact, 3);
    assert_int_equal(fb_weights_trust(4, 2, square, c[1], &trusted, &error), FB_OK);
    const double row_sum = 3 * M_PI / 8; /* of HC */
    assert_close(error, sqrt(2 * M_PI * (row_sum - fb_mu(fb_relu, 2, 0))), 1e-12);
    assert_int_equal(trusted, 0); /* degree 1 has pi/4, over a tenth above its eigenvalue */
}

TEST(a_sobolev_loss_weighs_a_wave_by_its_degree)
{
    fb_loss *loss = NULL;
    double value = 0, gradient[4];
    assert_int_equal(fb_loss_new_sobolev(4, 2, square, NULL, 1, 1.5, &loss), FB_OK);
    assert_int_equal(fb_loss_apply(loss, cosine, &value, gradient), FB_OK);
    assert_close(value, 8 * M_PI / 2, 1e-13);
    assert_close(gradient[0], 8 * M_PI_2, 1e-13);
    fb_loss_free(loss);
}

/* On the square, cos(theta) is an eigenvector of H with the eigenvalue K(0) - K(pi) = 1/2. */
TEST(the_flat_loss_divides_by_the_eigenvalue_and_the_ridge)
{
    fb_loss *loss = NULL;
    double value = 0, r[4];
    assert_int_equal(fb_loss_new_flat(4, 2, square, 0.25, &loss), FB_OK);
    assert_int_equal(fb_loss_apply(loss, cosine, &value, NULL), FB_OK);
    assert_close(value, 1 / (0.5 + 0.25), 1e-13);
    assert_int_equal(fb_loss_predict(loss, 0.25, 3, cosine, r), FB_OK);
    assert_close(r[0], pow(1 - 0.5 * 0.5 / 0.75, 3), 1e-12);
    fb_loss_free(loss);
}

TEST(every_loss_is_half_the_square_of_its_factor)
{
    enum { N = 40, LOSSES = 3 };
    const fb_points X = fb_random_points(N, 3, fb_random(1));
    const double *r = fb_gaussians(fb_random(2), N, 1);
    const int columns[LOSSES] = {N, 5 * 5, N};
    double c[N];
    fb_loss *loss[LOSSES];
    assert_int_equal(fb_weights_kernel(N, 3, X.x, c), FB_OK);
    assert_int_equal(fb_loss_new_l2(N, 3, X.x, c, &loss[0]), FB_OK);
    assert_int_equal(fb_loss_new_sobolev(N, 3, X.x, c, 4, 1.5, &loss[1]), FB_OK);
    assert_int_equal(fb_loss_new_flat(N, 3, X.x, 0.01, &loss[2]), FB_OK);
    for (int j = 0; j < LOSSES; j++) {
        int J = 0;
        assert_int_equal(fb_loss_factor(loss[j], &J, NULL), FB_OK);
        assert_int_equal(J, columns[j]);
        double *B = fb_array(N, J), *Br = fb_array(J, 1), value = 0;
        assert_int_equal(fb_loss_factor(loss[j], &J, B), FB_OK);
        assert_int_equal(fb_loss_apply(loss[j], r, &value, NULL), FB_OK);
        fb_multiply("TN", J, N, 1, B, r, Br);
        assert_close(fb_dot(J, Br, Br) / 2, value, 1e-12);
        fb_loss_free(loss[j]);
    }
}

/* Bietti and Bach: at any depth, the ReLU's eigenvalues on the circle fall like 1 / l^2. */
TEST(a_deep_spectrum_is_chosen_by_name)
{
    double mu[201];
    assert_int_equal(fb_spectrum_deep(2, 200, 2, "relu", mu), FB_OK);
    assert_close(mu[100] / mu[200], 4, 0.01);
    assert_bad(fb_spectrum_deep(2, 3, 2, "sine", mu), "relu2");
    assert_bad(fb_spectrum_deep(2, 3, 2, NULL, mu), "activation is NULL");
    assert_bad(fb_spectrum_deep(2, 3, -1, "relu", mu), "depth");
    assert_bad(fb_spectrum_deep(2, 200, 1, "tanh", mu), "rounding");
}

TEST(prediction_and_training_agree_with_the_closed_form)
{
    fb_loss *loss = plain_loss();
    double eta = 0, r[4], u[4];
    assert_int_equal(fb_loss_step_size(loss, &eta), FB_OK);
    assert_close(eta, 2 / (3 * M_PI), 1e-12);
    assert_int_equal(fb_loss_predict(loss, 0.1, 10, cosine, r), FB_OK);
    assert_close(r[0], left_of_the_cosine(), 1e-11);
    assert_int_equal(fb_loss_train(loss, &training, cosine, 4, square, u), FB_OK);
    assert_near(1 - u[0], left_of_the_cosine(), 0.03); /* three times 1/sqrt(m/2) */
    fb_loss_free(loss);
}

TEST(a_loss_that_rose_is_no_answer)
{
    fb_loss *loss = plain_loss();
    fb_training unstable = training;
    unstable.eta = 2;
    double u[4] = {7};
    assert_int_equal(fb_loss_train(loss, &unstable, cosine, 4, square, u), FB_NO_ANSWER);
    assert_true(strstr(fb_message(), "the loss rose") && u[0] == 7);
    assert_int_equal(fb_loss_train(loss, &training, (double[4]){0}, 4, square, u), FB_OK);
    fb_loss_free(loss);
}

TEST(seeds_that_the_generator_would_confuse_give_different_networks)
{
    const unsigned long seeds[] = {0, 4357, 1, UINT_MAX + 2UL, ULONG_MAX, UINT_MAX};
    double u[FB_COUNT(seeds)][4];
    fb_loss *loss = plain_loss();
    for (int s = 0; s < FB_COUNT(seeds); s++) {
        fb_training seeded = training;
        seeded.seed = seeds[s];
        assert_int_equal(fb_loss_train(loss, &seeded, cosine, 4, square, u[s]), FB_OK);
        for (int earlier = 0; earlier < s; earlier++) {
            assert_true(distance(4, u[s], u[earlier]) > 0);
        }
    }
    fb_loss_free(loss);
}

TEST(bad_arguments_get_a_status_and_leave_the_results_alone)
{
    gsl_set_error_handler(NULL);
    double c[4] = {7};
    int degree = 4;
    fb_loss *loss = NULL;
    assert_bad(fb_spectrum(2, -1, c), "lmax");
    assert_bad(fb_spectrum(1, 1, c), "d must");
    assert_bad(fb_spectrum(2, 1, NULL), "NULL");
    assert_bad(fb_spectrum(784, 1, c), "underflows");
    assert_bad(fb_spectrum_rates(2, 1, NAN, 1, c), "s must");
    assert_bad(fb_weights_kernel(-4, 2, square, c), "number of points");
    assert_bad(fb_weights_kernel(4, 2, NULL, c), "x is NULL");
    assert_bad(fb_weights_kernel(1, 2, (double[]){NAN, 0}, c), "x[0]");
    assert_bad(fb_weights_kernel(1, 2, (double[]){3, 4}, c), "length 5");
    assert_bad(fb_weights_exact(4, 2, square, NULL, c), "degree");
    assert_bad(fb_weights_density(4, 2, square, -1, c), "bandwidth");
    assert_bad(fb_weights_voronoi(2, 4, square, c), "d must");
    assert_bad(fb_weights_trust(4, 2, square, cosine, &degree, c), "negative");
    assert_bad(fb_loss_new_l2(4, 2, square, NULL, NULL), "loss is NULL");
    assert_bad(fb_loss_new_sobolev(4, 2, square, NULL, INT_MAX, 1, &loss), "lmax");
    assert_bad(fb_loss_new_flat(4, 2, square, NAN, &loss), "ridge");
    assert_int_equal(fb_weights_exact(4, 2, square, &degree, c), FB_NO_ANSWER);
    assert_true(c[0] == 7 && degree == 4 && !loss);
    assert_true(isinf(fb_multiplicity(100000, 100000)));
}

TEST(a_loss_checks_what_it_is_given)
{
    fb_loss *loss = plain_loss();
    double r[4];
    assert_bad(fb_loss_apply(NULL, cosine, NULL, r), "loss is NULL");
    assert_bad(fb_loss_apply(loss, (double[]){0, 0, INFINITY, 0}, NULL, r), "r[2]");
    assert_bad(fb_loss_factor(loss, NULL, r), "columns");
    assert_bad(fb_loss_step_size(loss, NULL), "eta");
    assert_bad(fb_loss_predict(loss, 1, 10, cosine, r), "eta");
    assert_bad(fb_loss_predict(loss, 0.1, -1, cosine, r), "steps");
    assert_bad(fb_loss_train(loss, NULL, cosine, 4, square, r), "training");
    assert_bad(fb_loss_train(loss, &(fb_training){0}, cosine, 4, square, r), "width");
    fb_loss_free(loss);
    fb_loss_free(NULL);
}

typedef struct {
    const fb_loss *loss;
    int bad_lmax, faults;
    double u[4];
} worker;

static void *work(void *argument)
{
    worker *w = argument;
    char own[32];
    snprintf(own, sizeof own, "not %d", w->bad_lmax);
    for (int round = 0; round < 5; round++) {
        w->faults += fb_spectrum(2, w->bad_lmax, w->u) != FB_BAD_INPUT;
        w->faults += fb_loss_train(w->loss, &training, cosine, 4, square, w->u) != FB_OK;
        w->faults += !strstr(fb_message(), own);
    }
    return NULL;
}

TEST(threads_share_a_loss_and_keep_their_own_messages)
{
    enum { THREADS = 4 };
    fb_loss *loss = plain_loss();
    pthread_t thread[THREADS];
    worker workers[THREADS];
    for (int t = 0; t < THREADS; t++) {
        workers[t] = (worker){.loss = loss, .bad_lmax = -1 - t};
        assert_int_equal(pthread_create(thread + t, NULL, work, workers + t), 0);
    }
    for (int t = 0; t < THREADS; t++) {
        assert_int_equal(pthread_join(thread[t], NULL), 0);
        assert_int_equal(workers[t].faults, 0);
        assert_memory_equal(workers[t].u, workers[0].u, sizeof workers[0].u);
    }
    fb_loss_free(loss);
}

/* All our arrays come through this function, so here one of them can be refused. */
static _Thread_local long until_refusal = -1;

int posix_memalign(void **memptr, size_t alignment, size_t size)
{
    const size_t whole = (size + alignment - 1) / alignment * alignment;
    until_refusal--;
    *memptr = until_refusal == -1 ? NULL : aligned_alloc(alignment, whole);
    return *memptr ? 0 : ENOMEM;
}

static int whole_job(void)
{
    const fb_training brief = {.width = 4, .steps = 1, .eta = 0.1, .kappa = 1};
    double c[4], u[4], B[4 * 4];
    int J = 0;
    fb_loss *loss = NULL, *flat = NULL;
    fb_request *request = fb_request_new();
    fb_answer *answer = NULL;
    int status = fb_weights_kernel(4, 2, square, c);
    status = status ? status : fb_loss_new_sobolev(4, 2, square, c, 1, 1, &loss);
    status = status ? status : fb_loss_train(loss, &brief, cosine, 4, square, u);
    status = status ? status : fb_loss_new_flat(4, 2, square, 0.01, &flat);
    status = status ? status : fb_loss_factor(flat, &J, B);
    status = status ? status : fb_spectrum_deep(2, 1, 2, "relu", u);
    status = status ? status : fb_request_points(request, 4, 2, square, cosine);
    status = status ? status : fb_answer_new(request, "weights", &answer);
    fb_loss_free(flat);
    fb_answer_free(answer);
    fb_request_free(request);
    fb_loss_free(loss);
    return status;
}

/* The sanitiser sees to it that no failure leaks. */
TEST(each_allocation_may_fail)
{
    long refused = 0;
    for (until_refusal = 0; whole_job() != FB_OK; until_refusal = refused) {
        assert_string_equal(fb_message(), "out of memory");
        refused++;
    }
    until_refusal = -1;
    assert_true(refused > 50);
}
