#pragma once
#include "geometry/points.h"
#include "reader/layout.h"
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
    fb_row header; /* with the width, what a second file is compared with */
    int width;
} fb_data;
/* The points of a sheet. */
fb_data fb_read_points(fb_sheet sheet, fb_layout layout);
/* The points of a file; "-" is standard input. */
fb_data fb_read_file(const char *path, fb_layout layout);
/* The points of a second file, with values if it has them, and never with weights. */
fb_data fb_read_second_file(const char *path, fb_layout layout, fb_data first);
