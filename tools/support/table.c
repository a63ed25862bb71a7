/* Writing plain tables. A row of the wrong length is a mistake in the program, not in its
   input, so an assertion catches it. */
#include "support/table.h"
#include "support/error.h"
#include <assert.h>
#include <errno.h>
#include <string.h>

fb_table fb_table_start(FILE *file, const char *header)
{
    fb_table table = {.file = file, .columns = 1};
    for (const char *at = header; *at; at++) {
        if (*at == ' ') {
            table.columns++;
        }
        fputc(*at == ' ' ? '\t' : *at, file);
    }
    fputc('\n', file);
    return table;
}

void fb_table_row(fb_table table, int count, const double *values)
{
    assert(count == table.columns);
    for (int j = 0; j < count; j++) {
        fb_write_number(table.file, values[j], j + 1 < count ? '\t' : '\n');
    }
}

void fb_table_case(fb_table table, const char *name, int count, const double *values)
{
    fprintf(table.file, "%s\t", name);
    table.columns--;
    fb_table_row(table, count, values);
}

void fb_write_number(FILE *file, double x, char end)
{
    fputs(fb_format_number(x).text, file);
    fputc(end, file);
}

void fb_check_written(FILE *file, const char *name)
{
    if (fflush(file) != 0 || ferror(file)) {
        fb_fail(FB_NO_ANSWER, "cannot write %s: %s", name, strerror(errno));
    }
}
