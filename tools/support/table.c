#include "support/table.h"
#include "support/error.h"
#include <assert.h>
#include <errno.h>
#include <math.h>
#include <stdlib.h>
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

fb_numeral fb_format_number(double x)
{
    fb_numeral numeral = {"nan"};
    for (int digits = 15; digits <= 17 && !isnan(x); digits++) {
        snprintf(numeral.text, sizeof numeral.text, "%.*g", digits, x);
        if (digits == 17 || strtod(numeral.text, NULL) == x) {
            break;
        }
    }
    return numeral;
}

void fb_write_number(FILE *file, double x, char end)
{
    fprintf(file, "%s%c", fb_format_number(x).text, end);
}

void fb_check_written(FILE *file, const char *name)
{
    if (fflush(file) != 0 || ferror(file)) {
        fb_fail(FB_NO_ANSWER, "cannot write %s: %s", name, strerror(errno));
    }
}
