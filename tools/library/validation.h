/* Cross-validation of a list of losses, each set up as train would set it up. The errors
   live in the arena. */
#pragma once
#include "numerics/operator.h"
#include "geometry/points.h"
#include "geometry/repeats.h"
#include "library/choice.h"
#include "library/rule.h"

typedef struct {
    fb_points X; /* with the weights of the whole set */
    fb_operator H; /* their kernel matrix, for the kernel rule */
    fb_operator own; /* that of the network which is to be trained */
    fb_merged repeats; /* among them */
    const double *y;
    const int *fold; /* of each point */
    fb_rule rule; /* for the points outside a fold */
    double smoothing; /* which sets the flat loss at each stop, if that has no ridge */
    int stops;
    const int *stop; /* the counts of steps to try, in any order */
} fb_validation;
/* The root mean square error on the points held out: a row for each of `count` losses, and
   a column for each stop. */
double *fb_validate(fb_validation problem, int count, const fb_loss_choice *losses);
