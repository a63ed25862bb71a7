/* How many threads to use, given the OpenBLAS that we were linked with.

   OpenBLAS gives other last digits on other numbers of threads, so fb_init gives it one.
   One that was built with OpenMP has no count of its own, and follows OpenMP's. There we
   must set that to one as well, and so our own loops ask by name for the threads that
   there were. One that was built without threads may give wrong products if two call it at
   once. */
#include "support/error.h"
#include "support/parallel.h"
#include <pthread.h>
#include <stdbool.h>
#include <gsl/gsl_errno.h>

/* OpenBLAS's own header clashes with GSL's, and not every checker can read OpenMP's. */
void openblas_set_num_threads(int count);
int openblas_get_parallel(void);
void omp_set_num_threads(int count);
int omp_get_max_threads(void);

enum { BUILT_SERIAL, BUILT_WITH_PTHREADS, BUILT_WITH_OPENMP };
static _Thread_local int set_aside; /* our count of threads, if it is not OpenMP's */
static bool forked;
static pthread_mutex_t turn = PTHREAD_MUTEX_INITIALIZER;
static _Thread_local int turns_held;

/* A child has none of its parent's other threads, and OpenMP would wait for them for ever. */
static void after_fork(void)
{
    forked = true;
    if (turns_held == 0) {
        pthread_mutex_init(&turn, NULL);
    }
}

__attribute__((constructor)) static void watch_for_forks(void)
{
    pthread_atfork(NULL, NULL, after_fork);
}

int fb_threads(void)
{
    if (forked || openblas_get_parallel() == BUILT_SERIAL) {
        return 1;
    }
    return set_aside > 0 ? set_aside : omp_get_max_threads();
}

void fb_use_threads(int count)
{
    set_aside = count;
}

void fb_take_turn(void)
{
    if (openblas_get_parallel() == BUILT_SERIAL && turns_held++ == 0) {
        pthread_mutex_lock(&turn);
    }
}

void fb_end_turn(void)
{
    if (turns_held > 0 && --turns_held == 0) {
        pthread_mutex_unlock(&turn);
    }
}

void fb_init(void)
{
    gsl_set_error_handler_off();
    if (openblas_get_parallel() == BUILT_WITH_OPENMP) {
        set_aside = fb_threads();
        omp_set_num_threads(1);
    }
    openblas_set_num_threads(1);
}
