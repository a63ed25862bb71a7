/* Checks of a whole table, which refuse it if a reading is legal but may not be the one
 * meant. */
#pragma once
#include "reader/columns.h"
#include "reader/rows.h"

/* Refuse titles, comments and quotations that may hide rows. Returns how many lines there are
   of each kind but data, in words, in the arena. */
const char *fb_check_lines(const fb_plan *plan);
/* Refuse a number that may mark a missing one, among x[0], x[stride], ... from column j. */
void fb_check_markers(const fb_plan *plan, const fb_data *data, int j, const double *x,
                      int stride);
/* Refuse coordinates of doubtful unit or length. `written` has each point's coordinates as
   they stood in the file, and `marked` says that some cell showed its own unit or hemisphere.
 */
void fb_check_numbers(const fb_plan *plan, const fb_data *data, const double *written,
                      bool marked);
