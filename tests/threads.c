/* Threads: under each build of OpenBLAS, after a fork, and what a share may not do. */
#include "check.h"
#include "support/parallel.h"
#include <pthread.h>
#include <signal.h>
#include <sched.h>
#include <unistd.h>
#include <sys/wait.h>

void omp_set_num_threads(int count);
int omp_get_max_threads(void);

enum { SERIAL, WITH_PTHREADS, WITH_OPENMP };
static int blas_built = WITH_PTHREADS;

/* This stands in for OpenBLAS's own, so that every kind can be tried on any system. */
int openblas_get_parallel(void);
int openblas_get_parallel(void)
{
    return blas_built;
}

static void add_one(FB_UNUSED const void *job, FB_UNUSED int share, double *sum)
{
    *sum += 1;
}

static void allocate(FB_UNUSED const void *job, FB_UNUSED int share, double *sum)
{
    *sum += *fb_filled(1, 1);
}

/* The wait status of a child that sums so many shares, each of which adds 1. */
static int sum_in_a_child(int shares, fb_share *add_share)
{
    const pid_t child = fork();
    if (child == 0) {
        double sum = 0;
        close(STDERR_FILENO);
        alarm(20);
        fb_ordered_sum(shares, add_share, NULL, 1, &sum);
        _exit(sum != shares);
    }
    int status = -1;
    waitpid(child, &status, 0);
    return status;
}

TEST(a_child_does_not_wait_for_its_parents_threads)
{
    double sum = 0;
    omp_set_num_threads(2);
    fb_ordered_sum(4, add_one, NULL, 1, &sum);
    assert_int_equal(sum_in_a_child(4, add_one), 0);
}

/* A child has one thread, where the mistake would otherwise do no harm and go unseen. */
TEST(a_parallel_share_may_not_allocate)
{
    const int status = sum_in_a_child(2, allocate);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGABRT);
    assert_int_equal(sum_in_a_child(1, allocate), 0);
}

enum { TURNS = 50 };

static void *count_slowly(void *counter)
{
    volatile int *count = counter;
    for (int t = 0; t < TURNS; t++) {
        fb_take_turn();
        fb_take_turn();
        fb_end_turn();
        const int before = *count;
        sched_yield();
        *count = before + 1;
        fb_end_turn();
    }
    return NULL;
}

TEST(a_serial_blas_is_called_by_one_thread_at_a_time)
{
    omp_set_num_threads(2);
    assert_int_equal(fb_threads(), 2);
    blas_built = SERIAL;
    assert_int_equal(fb_threads(), 1);
    int count = 0;
    pthread_t other;
    assert_int_equal(pthread_create(&other, NULL, count_slowly, &count), 0);
    count_slowly(&count);
    assert_int_equal(pthread_join(other, NULL), 0);
    assert_int_equal(count, 2 * TURNS);
}

TEST(our_loops_keep_the_threads_that_such_a_blas_loses)
{
    enum { CHOSEN = 3 };
    omp_set_num_threads(CHOSEN);
    blas_built = WITH_OPENMP;
    for (int call = 0; call < 2; call++) {
        fb_init();
        assert_int_equal(omp_get_max_threads(), 1);
        assert_int_equal(fb_threads(), CHOSEN);
    }
}
