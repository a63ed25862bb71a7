/* What the page may ask of the C. JavaScript can pass only numbers, so these are functions of
   numbers, about one run at a time. A run lasts until the next live_start or live_place. */
#pragma once
#include <stdbool.h>

/* Place the points, with a crowding from 0 to below 1, and find their weights. */
void live_place(double crowding);
/* Say how the networks of later runs are drawn. */
void live_neurons(int width, double kappa, bool even);
/* Begin a run on those points. The target is sin(l theta), summed from l = first to last. */
void live_start(double s, bool weighted, int first, int last);
/* Take one step of gradient descent. */
void live_step(void);
/* The step size, and theory's rate for degree l. */
double live_eta(void);
double live_rate(int l);
/* The share of degree l that is still in the residual. */
double live_left(int l);
/* The number of points; and at point i, its angle, weight in the loss, target and output. */
int live_count(void);
double live_angle(int i);
double live_weight(int i);
double live_target(int i);
double live_output(int i);
