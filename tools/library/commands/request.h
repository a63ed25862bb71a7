/* A request lives on the heap until fb_request_free, and keeps a copy of each value as
   text, in the order of the catalogue. */
#pragma once
#include "library/freqbias.h"
#include "support/memory.h"
#include "support/report.h"
#include "reader/sheet.h"

struct fb_request {
    fb_listener listener;
    fb_sheet memory; /* the points given in place of a file */
    fb_block *blocks; /* which hold those, or NULL if there are none */
    char *value[]; /* for each option, or NULL */
};
