#pragma once
#include "library/freqbias.h"
#include "geometry/points.h"
#include "comparison/probe.h"
#include "library/choice.h"
#include "library/commands/options.h"
#include "library/commands/weighing.h"
#include <stdbool.h>

typedef struct {
    fb_study study;
    bool predicts; /* whether the study has its H */
} fb_job;
/* The highest degree of a Sobolev loss on X. */
int fb_choose_lmax(const fb_options *options, fb_points X, fb_answer *answer);
/* The ridge of a flat loss. */
double fb_choose_ridge(const fb_options *options, fb_answer *answer);
/* The loss that the options ask for, or else the usual kind. */
fb_loss_choice fb_choose_loss(const fb_options *options, fb_points X, enum fb_loss_kind usual,
                              fb_answer *answer);
/* The points with the weights that this loss is to use. H is as for fb_apply_rule. */
fb_points fb_weigh_for_loss(fb_weighing chosen, fb_loss_choice choice, const fb_operator *H,
                            fb_answer *answer);
/* Weigh the points, and choose the network and the step size for that loss. */
fb_job fb_prepare_job(const fb_options *options, fb_weighing chosen, fb_loss_choice choice,
                      fb_answer *answer);
