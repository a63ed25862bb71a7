#pragma once
#include <stdbool.h>
#include <stddef.h>

enum { FB_MOST_ROWS = 200000 };
typedef struct {
    const char *text; /* from the start of a line to the end of the file */
    int line;
} fb_place;
typedef struct {
    fb_place start, end; /* its first line, and the line after its last */
    int count; /* of cells, up to the last that is not empty */
    const char **cell;
    const double *number; /* in place of the cells, in a row from memory */
    bool unclosed; /* a quotation mark was left open; then there are no cells */
} fb_row;
typedef struct {
    const char *name, *text; /* there is no text in a sheet from memory */
    char delimiter; /* a space stands for any run of blanks */
    fb_row header, units; /* of no cells, if there is none */
    fb_place body; /* where the rows begin */
    int width; /* the cells in the header, or else in a typical row */
    int count;
    fb_row *row;
} fb_sheet;
enum fb_line { FB_BLANK, FB_COMMENT, FB_CONTENT };
/* What the line at this place is. */
enum fb_line fb_line_at(fb_place place);
/* The place one line on, or the end of the text. */
fb_place fb_next_line(fb_place place);
/* The start of a line, fit to be shown in a message. */
const char *fb_quote(const char *text);
/* The row that starts here. The marks that begin a comment are no part of it. */
fb_row fb_split(fb_place start, char delimiter);
/* The same for one line alone, in which quotation marks mean nothing. */
fb_row fb_split_line(fb_place start, char delimiter);
/* The items of an option such as "lat,lon"; none if it is NULL. */
fb_row fb_split_list(const char *list);
/* The text of cell j. */
const char *fb_cell(fb_row row, int j);
/* The number in cell j; false if there is none. */
bool fb_cell_number(fb_row row, int j, double *x);
/* How many of a row's cells are data, rather than names. */
int fb_count_data(fb_row row);
/* Whether a short row has a cell under a gap between two names of the header. */
bool fb_is_out_of_line(fb_row header, fb_row row);
/* The sheet with its rows split: all of them, or those in the first so many bytes. */
fb_sheet fb_split_rows(fb_sheet sheet, ptrdiff_t bytes);
/* A sheet of n x d coordinates and n values or NULL, under the header x1 ... value. */
fb_sheet fb_sheet_of_numbers(int n, int d, const double *x, const double *y);
