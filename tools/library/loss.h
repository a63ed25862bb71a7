/* The public loss. It must outlast the call that makes it, so it holds the chain of blocks
   in which it and all its parts were made, until fb_loss_free. It never changes, so
   threads may share one. */
#pragma once
#include "library/freqbias.h"
#include "support/memory.h"
#include "numerics/operator.h"
#include "geometry/points.h"
#include "library/choice.h"

struct fb_loss {
    fb_points X;
    fb_loss_choice choice; /* without its H */
    fb_operator P;
    fb_block *blocks;
};
