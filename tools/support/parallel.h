/* Sums on many threads that do not depend on how many. Addition in floating point is not
   associative, so a job is divided into shares, whose number depends only on its size.
   Each adds its part to an array of its own, and those are then added in order. Nothing
   here stays in the arena. */
#pragma once

enum { FB_MOST_SHARES = 16 };
/* How many threads a parallel loop should ask for. */
int fb_threads(void);
/* Make that so many, for the loops of the calling thread. */
void fb_use_threads(int count);
/* If the BLAS can serve only one thread at a time, wait until it is this one's turn; and let
   the next go on. The pair may nest. */
void fb_take_turn(void);
void fb_end_turn(void);
/* Add one share of a job to `sum`, which starts at zero. It may run on any thread, beside
   the other shares, and so must not fail. To allocate there fails an assertion. */
typedef void fb_share(const void *job, int share, double *sum);
/* Set the n entries of `sum` to the total of shares 0 to shares - 1, added in that order.
   A single share runs on the calling thread, and may fail. */
void fb_ordered_sum(int shares, fb_share *add_share, const void *job, int n, double *sum);
