#pragma once
#include "reader/columns.h"
#include "reader/layout.h"
#include "reader/sheet.h"

/* How many lines of each kind the text has, given how many of its rows were skipped. */
const char *fb_account_for_lines(fb_sheet sheet, int skipped);
/* What each column was taken for. */
const char *fb_account_for_columns(fb_sheet sheet, const fb_plan *plan);
/* Note the lines that were passed over, and refuse rows that a quotation has swallowed. */
void fb_check_lines(fb_sheet sheet, fb_layout layout, const fb_plan *plan);
/* Note angles that may be exchanged or in another unit, given their largest sizes. */
void fb_check_angles(fb_sheet sheet, fb_layout layout, const fb_plan *plan,
                     const double *widest);
/* Note columns that look like the minutes of the angles, but were not named so. */
void fb_check_minutes(fb_sheet sheet, const fb_plan *plan);
/* Note a value that may stand for a missing one. The values may be NULL. */
void fb_check_values(const char *name, int n, const double *value, const int *line);
/* Note that vectors were scaled, first on this line. */
void fb_note_stretched(fb_sheet sheet, fb_layout layout, const fb_plan *plan, int line);
