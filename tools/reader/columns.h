#pragma once
#include "reader/layout.h"
#include "reader/names.h"
#include "reader/number.h"
#include "reader/sheet.h"
#include <stdbool.h>

enum { FB_ABSENT = -1 }; /* in place of a column */
typedef struct {
    enum fb_unit unit; /* none if nobody has said, which means degrees */
    bool reversed; /* it grows to the south or the west */
    bool ascension; /* so if it has minutes and no unit, it is in hours */
    const char *letters; /* "NS", "EW" or "": those that its cells may bear */
    int minutes, seconds, hemisphere; /* the columns that complete it */
} fb_angle_column;
typedef struct {
    fb_found coordinates, kept;
    fb_angle_column angle[2]; /* for the coordinates, unless they are a vector */
    int value, weight;
    bool by_position; /* the coordinates are simply all the other columns */
} fb_plan;
/* The roles that the options and the header give. Needs only the sheet's first rows. */
fb_plan fb_assign_columns(fb_sheet sheet, fb_layout layout);
/* The plan completed by the form of the coordinates and their units. Needs all the rows. */
fb_plan fb_interpret_columns(fb_sheet sheet, fb_layout layout, fb_plan plan);
/* A column in words: column 2 'lat'. */
const char *fb_column_title(fb_sheet sheet, int j);
