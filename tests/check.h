/* What the unit tests share. A TEST runs inside fb_try, so a library error fails it. */
#pragma once
#include "numerics/algebra.h"
#include "support/error.h"
#include "support/memory.h"
#include "geometry/features.h"
#include "geometry/points.h"
#include <assert.h>
#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <cmocka.h>

enum { MOST_TESTS = 128 };
static struct CMUnitTest all_tests[MOST_TESTS];
static size_t test_count;

static inline void run_guarded(void (*body)(void *))
{
    fb_init();
    const int status = fb_try(body, NULL);
    fb_release(NULL);
    if (status != FB_OK) {
        fail_msg("%s", fb_message());
    }
}

/* A TEST enters itself in the list before main begins, so none can be forgotten. */
#define TEST(name) \
    static void name##_body(void *unused); \
    static void name(__attribute__((unused)) void **state) \
    { \
        run_guarded(name##_body); \
    } \
    __attribute__((constructor)) static void name##_enter(void) \
    { \
        assert(test_count < MOST_TESTS); \
        all_tests[test_count++] = (struct CMUnitTest)cmocka_unit_test(name); \
    } \
    static void name##_body(__attribute__((unused)) void *unused)

int main(void)
{
    return _cmocka_run_group_tests("tests", all_tests, test_count, NULL, NULL);
}

#define assert_near(got, want, tolerance) near_at(got, want, tolerance, __FILE__, __LINE__)
#define assert_close(got, want, relative) assert_near((got) / (want), 1, relative)

static inline void near_at(double got, double want, double tolerance, const char *file,
                           int line)
{
    if (!(fabs(got - want) <= tolerance)) {
        fail_msg("%s:%d: %.17g is not within %g of %.17g", file, line, got, tolerance, want);
    }
}

static inline double distance(int n, const double *x, const double *y)
{
    return fb_largest(n, fb_minus(n, x, y));
}

static inline void assert_refused(void (*work)(void *), void *argument, const char *words)
{
    assert_int_not_equal(fb_try(work, argument), FB_OK);
    if (!strstr(fb_message(), words)) {
        fail_msg("\"%s\" does not say \"%s\"", fb_message(), words);
    }
}

/* Frequencies 1-D, with equal shares: WAVES(1, 2, 5). */
#define WAVES(...) \
    fb_features_new(FB_COUNT(((double[]){__VA_ARGS__})), 1, (double[]){__VA_ARGS__})

/* A file that holds these bytes, and is deleted at the end of the test. */
static inline void remove_file(void *path)
{
    remove(path);
}

static inline const char *scratch_file(const void *bytes, size_t size)
{
    const char *folder = getenv("BUILD");
    char *path = fb_text("%s/scratch-XXXXXX", folder ? folder : ".");
    FILE *file = fdopen(mkstemp(path), "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
    return fb_own(path, remove_file);
}

static inline long fuzz_rounds(long usual)
{
    const char *asked = getenv("FUZZ_ROUNDS");
    return asked ? strtol(asked, NULL, 10) : usual;
}

static inline fb_points at_degrees(int n, const double *degrees)
{
    const fb_points X = fb_points_new(n, 2);
    for (int i = 0; i < n; i++) {
        X.x[2 * i] = cos(degrees[i] * M_PI / 180);
        X.x[2 * i + 1] = sin(degrees[i] * M_PI / 180);
    }
    return X;
}
