/* The reader: a table, saved as people save tables, gives the points that its author meant,
   or is refused with the cause and an option that settles it. freqbias(1) states the rules.

   text.c turns the file into text, and header.c finds the table in it, with sheet.c's cells.
   columns.c and angles.c say what each column is for, by the words of names.c. rows.c reads
   the rows by the grammar of number.c, and doubts.c refuses what may have been misread.
   second.c reads one file in the manner of another. All results live in the arena. */
#pragma once
#include "geometry/points.h"
#include "reader/layout.h"
#include "reader/names.h"
#include "reader/sheet.h"

typedef struct {
    const char *name, **text; /* a column's header, and its cell for each point */
} fb_kept;
typedef struct {
    fb_points X; /* with weights if the file has them */
    int *line, skipped;
    double *value; /* NULL unless the layout asks for it */
    int kept_count;
    fb_kept *kept; /* the columns that the layout keeps */
    const char *name; /* of the file, for messages */
    const char *lines_read, *columns_read; /* the account, in words; NULL from memory */
    fb_row header; /* this and the rest are what a second file is compared with */
    int width;
    const fb_found *coordinates;
    enum fb_frame frame;
} fb_data;
/* The points of a sheet. */
fb_data fb_read_points(fb_sheet sheet, fb_layout layout);
/* The points of a file; "-" is standard input. */
fb_data fb_read_file(const char *path, fb_layout layout);
/* The points of a second file, with values if it has them, and never with weights. */
fb_data fb_read_second_file(const char *path, fb_layout layout, fb_data first);
/* What messages call the file at this path. */
const char *fb_file_name(const char *path);
