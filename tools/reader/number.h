#pragma once
#include <stdbool.h>

enum fb_unit {
    FB_NO_UNIT,
    FB_DEGREES,
    FB_RADIANS,
    FB_HOURS, /* of right ascension, 15 degrees each */
    FB_MINUTES,
    FB_SECONDS,
    FB_HEMISPHERE, /* N, S, E or W, in a column of their own */
    FB_MAXIMUM, /* beside which a min is no minute */
    FB_OTHER_UNIT
};
typedef struct {
    double size; /* with the sign that was written, and the minutes and seconds added */
    enum fb_unit unit; /* if the cell has a mark of degrees or hours */
    bool in_parts; /* it has minutes */
    char letter; /* N, S, E, W, O or zero */
} fb_angle_cell;
/* Whether the whole cell is a number, which may be infinite or NaN. */
bool fb_parse_number(const char *cell, double *x);
/* Whether the whole cell is an angle. Every number is one. */
bool fb_parse_angle(const char *cell, fb_angle_cell *angle);
/* Whether the cell is an angle or stands for a missing one: data, rather than a name. */
bool fb_is_datum(const char *cell);
/* The capital N, S, E, W or O, if the cell is that letter or its word; otherwise zero. */
char fb_hemisphere(const char *cell);
/* Whether the cell is digits alone, with a sign perhaps. */
bool fb_is_whole(const char *cell);
