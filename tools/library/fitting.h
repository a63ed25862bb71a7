/* The network that fits values, where the aim is a good prediction and not a test of the law.
   Its kernel matrix lives in the arena. */
#pragma once
#include "numerics/operator.h"
#include "geometry/points.h"
#include "learning/network.h"
#include "learning/train.h"
#include "library/choice.h"

/* Its starting weights are so large that hardly a neuron switches, even in a small region,
   and so its kernel at the start says what it will do. */
#define FB_LAZY_KAPPA 1e9
/* An even width, at least the usual one, that is enough for the region that X lies in. */
int fb_width_for_region(fb_points X, int usual);
/* The own kernel of the network that this start draws, as a symmetric operator. */
fb_operator fb_own_kernel_matrix(fb_points X, fb_start start);
typedef struct {
    double loss, error; /* the error is the root mean square at the points */
} fb_standing;
fb_standing fb_standing_of(const fb_run *run);
/* NULL, unless the run has risen above that standing as no stable descent on this kind of
   loss would. Then it says how, in a text in the arena. */
const char *fb_setback(const fb_run *run, enum fb_loss_kind kind, fb_standing earlier);
