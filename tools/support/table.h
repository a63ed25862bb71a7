/* Plain tables: tab-separated, with one header row. No single write is checked, since a
   full disk may show only when the file is flushed; end with fb_check_written. Writing
   allocates nothing, and what is read lives in the arena. */
#pragma once
#include "support/memory.h"
#include <stdbool.h>
#include <stdio.h>

typedef struct {
    FILE *file;
    int columns;
} fb_table;
/* Write the header, whose names stand between single spaces. */
fb_table fb_table_start(FILE *file, const char *header);
/* Write a row, with a value for each column. */
void fb_table_row(fb_table table, int count, const double *values);
/* The same, after a first cell that is the name of a case. */
void fb_table_case(fb_table table, const char *name, int count, const double *values);
typedef struct {
    char text[32];
} fb_numeral;
/* A number as %.15g, %.16g or %.17g prints it: the first that reads back exactly. */
fb_numeral fb_format_number(double x);
/* Write a number in that way, and then the character `end`. */
void fb_write_number(FILE *file, double x, char end);
/* Flush a file, and fail with its name if anything written to it was lost. */
void fb_check_written(FILE *file, const char *name);
/* A row, or a case, with the values as arguments. */
#define FB_ROW(table, ...) \
    fb_table_row(table, FB_COUNT(((double[]){__VA_ARGS__})), (double[]){__VA_ARGS__})
#define FB_CASE(table, name, ...) \
    fb_table_case(table, name, FB_COUNT(((double[]){__VA_ARGS__})), (double[]){__VA_ARGS__})

/* fclose, for fb_own. */
void fb_close(void *file);
/* All the text of a regular file that the build wrote, in the arena. */
char *fb_read_plain(const char *path);
typedef struct {
    const char *path, *text;
    int rows, columns;
    const char **names;
    double *values; /* columns x rows */
} fb_plain_table;
/* Read a table of numbers as the functions above write it, after any lines that begin with #.
   The table, its columns and its facts live in the arena. */
fb_plain_table fb_read_table(const char *path);
/* Whether a column has that name; its numbers, which fails if none has. */
bool fb_table_has(fb_plain_table table, const char *name);
double *fb_table_column(fb_plain_table table, const char *name);
/* The value of the line "# key: value", or NULL. */
const char *fb_table_fact(fb_plain_table table, const char *key);
