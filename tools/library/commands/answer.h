/* An answer is a list of facts and a list of columns. It copies all that it is given to
   the heap, and lasts until fb_answer_free. Every entry within its counts can be freed, so
   a command may fail at any moment and leave nothing behind. */
#pragma once
#include "library/freqbias.h"
#include "geometry/points.h"
#include "reader/rows.h"

typedef struct {
    char *key, *text;
} fb_fact;
typedef struct {
    char *name;
    double *number; /* for each row; NaN where there is text */
    char **text; /* for each row, or NULL; itself NULL in a column of numbers alone */
} fb_column;
struct fb_answer {
    int rows, fact_count, column_count;
    fb_fact *facts;
    fb_column *columns;
    int kept_count; /* the last so many columns are copies of the user's own text */
    int station_count;
    double *stations; /* for a map: the points of the sphere that a network was trained on */
};
/* Record a fact, in place of any with that key; do nothing if the text is NULL. */
void fb_add_fact(fb_answer *answer, const char *key, const char *text);
void fb_add_number(fb_answer *answer, const char *key, double value);
/* Append a copy of a column, or nothing if values is NULL. All have the same rows. */
void fb_add_column(fb_answer *answer, const char *name, int rows, const double *values);
/* The same, where a cell is its text if that is not NULL. Then values may be NULL. */
void fb_add_mixed_column(fb_answer *answer, const char *name, int rows, const double *values,
                         const char *const *text);
/* Append the columns of some points, with whatever they have of lines, weights and values. */
void fb_add_points(fb_answer *answer, fb_data data);
/* Append the column `line`, which says where in its file each point stood. */
void fb_add_lines(fb_answer *answer, fb_data data);
/* Remember where a network was trained, if that is on the ordinary sphere. */
void fb_add_stations(fb_answer *answer, fb_points X);
/* Append the columns that were kept from the file. No column may follow them. */
void fb_add_kept(fb_answer *answer, fb_data data);
