/* Errors, memory, tables, the top eigenvalue and the verdicts of claims. */
#include "check.h"
#include "numerics/algebra.h"
#include "numerics/fourier.h"
#include "support/memory.h"
#include "numerics/operator.h"
#include "numerics/sample.h"
#include "geometry/harmonics.h"
#include "geometry/loss.h"
#include "geometry/maxdet.h"
#include "geometry/points.h"
#include "theory/kernel.h"
#include "theory/matrix.h"
#include "support/table.h"
#include "lab/claim.h"
#include <complex.h>
#include <lapacke.h>
#include <lbfgs.h>
#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <gsl/gsl_randist.h>

static void count_disposal(void *counter)
{
    ++*(int *)counter;
}

static void own_and_fail(void *counter)
{
    fb_own(counter, count_disposal);
    fb_array(INT_MAX, 2);
}

TEST(a_failure_releases_what_was_made)
{
    int disposed = 0;
    assert_refused(own_and_fail, &disposed, "too large");
    assert_int_equal(disposed, 1);
}

static void check_lapack(void *info)
{
    fb_check_lapack(*(int *)info, "did not converge");
}

TEST(lapacks_lack_of_memory_is_called_so)
{
    assert_refused(check_lapack, &(int){LAPACK_WORK_MEMORY_ERROR}, "out of memory");
    assert_refused(check_lapack, &(int){1}, "did not converge");
}

static int optimisers_status;

/* This stands in for the library's optimiser. */
int lbfgs(FB_UNUSED int n, FB_UNUSED double *x, FB_UNUSED double *ptr_fx,
          FB_UNUSED lbfgs_evaluate_t proc_evaluate, FB_UNUSED lbfgs_progress_t proc_progress,
          FB_UNUSED void *instance, FB_UNUSED lbfgs_parameter_t *param)
{
    return optimisers_status;
}

static void optimise(FB_UNUSED void *unused)
{
    fb_maxdet_points(9, fb_random(1));
}

TEST(an_optimiser_that_cannot_begin_is_an_error)
{
    optimisers_status = LBFGSERR_OUTOFMEMORY;
    assert_refused(optimise, NULL, "out of memory");
    optimisers_status = LBFGSERR_INVALID_N;
    assert_refused(optimise, NULL, "could not begin");
}

/* The sizes leave each number of rows outside a band, and the last has several shares. */
TEST(a_symmetric_product_is_the_sum_over_its_entries)
{
    const int sizes[] = {1, 4, 5, 10, 15, 803};
    gsl_rng *random = fb_random(1);
    for (int t = 0; t < FB_COUNT(sizes); t++) {
        const int n = sizes[t];
        const fb_operator A = fb_symmetric(n, fb_gaussians(random, (int)fb_packed(n, 0), 1));
        const double *x = fb_gaussians(random, n, 1);
        double *y = fb_array(n, 1);
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                y[i] += fb_entry(A, i, j) * x[j];
            }
        }
        assert_near(distance(n, fb_times(A, x), y), 0, 1e-12);
    }
}

/* For P = B'B, the matrix BHB' has the same top eigenvalue as HP. */
static double top_by_dense_solver(fb_operator H, int rows, const double *B)
{
    double *BH = fb_array(rows, H.n), *small = fb_array(rows, rows);
    fb_multiply("NN", rows, H.n, H.n, B, fb_matrix(H), BH);
    fb_multiply("NT", rows, H.n, rows, BH, B, small);
    return fb_eigenvalues(rows, small)[rows - 1];
}

/* Lanczos's method is at its weakest when all that the loss sees has nearly one rate. */
TEST(the_top_eigenvalue_is_found_in_a_cluster_of_low_rank)
{
    for (int d = 2; d <= 3; d++) {
        const fb_points X = fb_gauss_points(d == 2 ? 100 : 12, d);
        const fb_operator H = fb_kernel_matrix(fb_relu, X);
        for (int lmax = 0; lmax <= 10; lmax++) {
            const fb_basis basis = fb_harmonics(X, lmax);
            for (int row = 0; row < basis.count; row++) {
                const double root = sqrt(fb_mu(fb_relu, d, basis.degree[row]));
                for (int i = 0; i < X.n; i++) {
                    basis.Y[row * X.n + i] *= X.c[i] / root;
                }
            }
            const double top = fb_top_eigenvalue(H, fb_gram(basis.count, X.n, basis.Y));
            const double kept = 1e-6; /* the method stops while it has six digits */
            assert_close(top, top_by_dense_solver(H, basis.count, basis.Y), kept);
        }
    }
}

TEST(numbers_read_back_exactly)
{
    gsl_rng *random = fb_random(1);
    for (int trial = 0; trial < 2000; trial++) {
        char text[64] = "";
        const double x = ldexp(gsl_ran_ugaussian(random), trial - 1000);
        FILE *file = fmemopen(text, sizeof text, "w");
        fb_write_number(file, x, '\n');
        fclose(file);
        assert_true(strtod(text, NULL) == x);
    }
}

static void assert_printed_as_by_printf(double x)
{
    char text[32];
    for (int digits = 15; digits <= 17; digits++) {
        snprintf(text, sizeof text, "%.*g", digits, x);
        if (strtod(text, NULL) == x) {
            break;
        }
    }
    assert_string_equal(fb_format_number(x).text, text);
}

TEST(numbers_have_the_bytes_that_printf_gives)
{
    gsl_rng *random = fb_random(1);
    for (long trial = 0; trial < fuzz_rounds(20000); trial++) {
        const int power = (int)gsl_rng_uniform_int(random, 32) - 14;
        const double x = gsl_ran_ugaussian(random) * pow(10, power);
        char shorter[32];
        snprintf(shorter, sizeof shorter, "%.*g", (int)(trial % 17), x);
        assert_printed_as_by_printf(x);
        assert_printed_as_by_printf(strtod(shorter, NULL));
        assert_printed_as_by_printf((float)x); /* whose digits may end in an exact half */
    }
    for (int power = -60; power <= 60; power++) {
        double near[] = {pow(10, power), -pow(10, power), pow(2, power), -pow(2, power)};
        for (int step = 0; step < 40 * FB_COUNT(near); step++) {
            double *x = near + step % FB_COUNT(near);
            assert_printed_as_by_printf(*x);
            *x = nextafter(*x, INFINITY);
        }
    }
    const double odd[] = {0, -0.0, INFINITY, -INFINITY, 5e-324};
    for (int t = 0; t < FB_COUNT(odd); t++) {
        assert_printed_as_by_printf(odd[t]);
    }
    assert_string_equal(fb_format_number(-NAN).text, "nan");
}

static fb_plain_table table_of(const char *text)
{
    return fb_read_table(scratch_file(text, strlen(text)));
}

TEST(a_plain_table_gives_its_columns_and_facts)
{
    const fb_plain_table table =
        table_of("# dim: 2\n# file: a: b\nx\txy\n0.1\t-2e-300\nnan\t4\n");
    assert_true(table.rows == 2 && table.columns == 2);
    assert_true(fb_table_column(table, "x")[0] == 0.1 &&
                isnan(fb_table_column(table, "x")[1]));
    assert_memory_equal(fb_table_column(table, "xy"), ((double[]){-2e-300, 4}), 16);
    assert_false(fb_table_has(table, "y"));
    assert_string_equal(fb_table_fact(table, "dim"), "2");
    assert_string_equal(fb_table_fact(table, "file"), "a: b");
    assert_null(fb_table_fact(table, "im"));
    assert_int_equal(table_of("x\n").rows, 0);
}

static void read_column_x(void *text)
{
    fb_table_column(table_of(text), "x");
}

static void read_path(void *path)
{
    fb_read_table(path);
}

TEST(a_plain_table_forgives_nothing)
{
    assert_refused(read_column_x, "", "no table");
    assert_refused(read_column_x, "# dim: 2\n", "no table");
    assert_refused(read_column_x, "y\n1\n", "no column x");
    assert_refused(read_column_x, "x\ty\n1\t2\n3\n", "row 2 is not 2 numbers");
    assert_refused(read_column_x, "x\ty\n1\t\t2\n", "row 1");
    assert_refused(read_column_x, "x\n1\n\n2\n", "row 2");
    assert_refused(read_column_x, "x\n1,5\n", "row 1");
    assert_refused(read_column_x, "x\n1\n2", "no end");
    assert_refused(read_path, "absent.tsv", "absent.tsv: No such file");
}

TEST(the_worst_gap_keeps_a_nan)
{
    assert_near(fb_max_abs(1, -2), 2, 0);
    assert_true(isnan(fb_largest(3, (double[]){1, NAN, 5})));
}

TEST(the_transform_has_the_stated_sign_and_inverse)
{
    assert_near(cimag(fb_dft(1, 4, (double[]){0, 1, 0, -1})[1]), -2, 1e-15);
    const double *x = fb_gaussians(fb_random(1), 125, 1);
    const double impulse[125] = {1};
    assert_near(distance(125, x, fb_convolve(3, 5, fb_dft(3, 5, x), impulse)), 0, 1e-14);
}

static bool passes(bool control, double predicted, double measured, lab_tolerance tolerance)
{
    char row[200] = "";
    FILE *file = fmemopen(row, sizeof row, "w");
    lab_record_in(file, NULL);
    lab_check(!control, "id", "source", predicted, measured, tolerance);
    fclose(file);
    return strstr(row, "\tpass\n");
}

TEST(claims_and_controls_judge_oppositely)
{
    const lab_tolerance tolerances[] = {REL(0.1), ABS(0.1), BELOW, ABOVE};
    const double good[] = {10.9, 9.95, 9, 11}, bad[] = {11.1, 10.2, 10, 10};
    for (int t = 0; t < 4; t++) {
        assert_true(passes(false, 10, good[t], tolerances[t]) &&
                    passes(true, 10, bad[t], tolerances[t]));
        assert_false(passes(true, 10, good[t], tolerances[t]) ||
                     passes(false, 10, bad[t], tolerances[t]));
        assert_false(passes(false, 10, NAN, tolerances[t]) ||
                     passes(true, 10, NAN, tolerances[t]));
        assert_false(passes(false, 10, INFINITY, tolerances[t]) ||
                     passes(true, 10, INFINITY, tolerances[t]));
    }
}
