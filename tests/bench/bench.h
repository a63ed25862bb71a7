#pragma once
#include "geometry/points.h"
#include "learning/engine.h"
#include "learning/network.h"

/* Plain descent for one output, with d = 2 or 3, a bias and an even number of neurons. */
fb_engine tuned_engine(fb_network *net, fb_points X, double eta);
