#pragma once
#include "numerics/operator.h"
#include "geometry/points.h"
#include "geometry/repeats.h"
#include "library/choice.h"
#include "library/rule.h"

enum { FB_FOLDS = 5 };
typedef struct {
    fb_points X; /* with the weights of the whole set */
    fb_operator H; /* their kernel matrix */
    fb_merged repeats; /* among them */
    const double *y;
    const int *fold; /* of each point */
    fb_rule rule; /* for the points outside a fold */
    int stops;
    const int *stop; /* the counts of steps to try, in any order */
} fb_validation;
/* A fold for each of n points. Copies share one, or they would predict each other. */
int *fb_folds_of(int n, fb_merged repeats, unsigned long seed);
/* The root mean square error on the points held out: a row for each stop, and a column for
   each of `count` losses. */
double *fb_validate(fb_validation problem, int count, const fb_loss_choice *losses);
