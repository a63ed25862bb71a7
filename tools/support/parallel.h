#pragma once

enum { FB_MOST_SHARES = 16 };
/* How many threads a parallel loop should ask for. */
int fb_threads(void);
/* Add one share of a job to `sum`, which starts at zero. It may run on any thread, beside
   the other shares, and so must not fail: it cannot call fb_new. */
typedef void fb_share(const void *job, int share, double *sum);
/* Set the n entries of `sum` to the total of shares 0 to shares - 1, added in that order.
   A single share runs on the calling thread, and may fail. */
void fb_ordered_sum(int shares, fb_share *add_share, const void *job, int n, double *sum);
