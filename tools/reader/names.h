#pragma once
#include "reader/number.h"
#include "reader/sheet.h"
#include <stdbool.h>

enum fb_role {
    FB_NO_ROLE,
    FB_LATITUDE,
    FB_LONGITUDE,
    FB_COLATITUDE,
    FB_DECLINATION,
    FB_ASCENSION,
    FB_ELEVATION,
    FB_AZIMUTH,
    FB_LETTERED_AXIS, /* x, y, z */
    FB_NUMBERED_AXIS /* x0, x1, ... */
};
typedef struct {
    enum fb_role role;
    int axis; /* which of the axes */
    enum fb_unit unit;
    char toward; /* N, S, E, W or O, if the name says that the column grows that way */
    int extras; /* the other words outside brackets */
    bool strange_before, strange_after; /* unknown words, around that of the role */
} fb_name;
/* What a cell of a header says. */
fb_name fb_parse_name(const char *cell);
enum fb_form { FB_NO_FORM, FB_CARTESIAN, FB_LATLON, FB_POLAR, FB_CIRCLE };
enum { FB_MOST_COORDINATES = 100 };
typedef struct {
    enum fb_form form;
    int count, column[FB_MOST_COORDINATES + 1];
    int rivals[2]; /* two columns with one name, if these differ */
} fb_found;
/* The meanings of all the cells of a header. */
fb_name *fb_parse_names(fb_row header);
/* The coordinates among some names; none, and no form, if they name none. */
fb_found fb_find_coordinates(int count, const fb_name *names, bool box);
/* The columns for a list of names, or numbers from 1; -1 for a name that is absent. */
fb_found fb_find_columns(fb_row header, fb_row list);
