#pragma once
#include "library/freqbias.h"
#include "library/commands/options.h"
#include <math.h>
#include <stdbool.h>

#define FB_NEEDED NAN /* in place of a usual number, for an option that must be given */
/* A setting's one number, or the usual one. Each fb_settle function records a fact. */
double fb_settle(fb_answer *answer, fb_setting setting, double usual);
/* The same, but with no usual number: if it is not given, 0 and no fact. */
double fb_settle_if_given(fb_answer *answer, fb_setting setting);
/* The place of a choice among its names, or the usual one; -1 if it must be given. */
int fb_settle_choice(fb_answer *answer, fb_setting setting, int usual);
/* A list or a text, or the usual one. Only a text may be left without either. */
fb_setting fb_settle_list(fb_answer *answer, fb_setting setting, const char *usual);
const char *fb_settle_text(fb_answer *answer, fb_setting setting, const char *usual);
/* Fail if any number of the setting is above this limit. */
void fb_limit(fb_setting setting, double high);
/* Whether the user has named a method, or given an option that implies one. */
bool fb_asks_for_a_rule(const fb_options *options);
