/* Filling an answer. A fact or a cell may quote the user, so every text loses any
   character that could end its line or its cell. A fact keeps the place where it was first
   recorded, so a command can state its plan early and correct it later. Kept columns are
   text, so that a station's number keeps its leading zeros. */
#include "library/commands/answer.h"
#include "support/memory.h"
#include "support/table.h"
#include <assert.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <gsl/gsl_cblas.h>

static char *printable_copy(const char *text)
{
    char *copy = fb_allocated(strdup(text));
    for (char *at = copy; *at; at++) {
        if ((unsigned char)*at < ' ') {
            *at = '?';
        }
    }
    return copy;
}

static fb_fact *place_of(fb_answer *answer, const char *key)
{
    for (int j = 0; j < answer->fact_count; j++) {
        if (strcmp(answer->facts[j].key, key) == 0) {
            return answer->facts + j;
        }
    }
    const size_t size = (size_t)(answer->fact_count + 1) * sizeof(fb_fact);
    answer->facts = fb_allocated(realloc(answer->facts, size));
    fb_fact *fact = answer->facts + answer->fact_count;
    *fact = (fb_fact){.key = printable_copy(key)};
    answer->fact_count++;
    return fact;
}

void fb_add_fact(fb_answer *answer, const char *key, const char *text)
{
    if (text) {
        fb_fact *fact = place_of(answer, key);
        char *copy = printable_copy(text);
        free(fact->text);
        fact->text = copy;
    }
}

void fb_add_number(fb_answer *answer, const char *key, double value)
{
    fb_add_fact(answer, key, fb_format_number(value).text);
}

void fb_add_mixed_column(fb_answer *answer, const char *name, int rows, const double *values,
                         const char *const *text)
{
    assert(rows > 0 && (answer->column_count == 0 || rows == answer->rows));
    const size_t size = (size_t)(answer->column_count + 1) * sizeof(fb_column);
    answer->columns = fb_allocated(realloc(answer->columns, size));
    fb_column *column = answer->columns + answer->column_count;
    *column = (fb_column){0};
    answer->column_count++;
    answer->rows = rows;
    column->name = printable_copy(name);
    column->number = fb_allocated(calloc((size_t)rows, sizeof(double)));
    column->text = text ? fb_allocated(calloc((size_t)rows, sizeof(char *))) : NULL;
    for (int i = 0; i < rows; i++) {
        const bool is_text = text && text[i];
        column->number[i] = is_text || !values ? NAN : values[i];
        if (is_text) {
            column->text[i] = printable_copy(text[i]);
        }
    }
}

void fb_add_column(fb_answer *answer, const char *name, int rows, const double *values)
{
    if (values) {
        fb_add_mixed_column(answer, name, rows, values, NULL);
    }
}

void fb_add_lines(fb_answer *answer, fb_data data)
{
    double *lines = fb_array(data.X.n, 1);
    for (int i = 0; i < data.X.n; i++) {
        lines[i] = data.line[i];
    }
    fb_add_column(answer, "line", data.X.n, lines);
}

void fb_add_points(fb_answer *answer, fb_data data)
{
    const fb_points X = data.X;
    if (data.line) {
        fb_add_lines(answer, data);
    }
    double *coordinate = fb_array(X.n, 1);
    for (int t = 0; t < X.d; t++) {
        cblas_dcopy(X.n, X.x + t, X.d, coordinate, 1);
        fb_add_column(answer, fb_text("x%d", t + 1), X.n, coordinate);
    }
    fb_add_column(answer, "weight", X.n, X.c);
    fb_add_column(answer, "value", X.n, data.value);
    fb_add_kept(answer, data);
}

void fb_add_kept(fb_answer *answer, fb_data data)
{
    for (int j = 0; j < data.kept_count; j++) {
        const char *name = data.kept[j].name;
        while (fb_answer_column(answer, name)) {
            name = fb_text("input_%s", name);
        }
        fb_add_mixed_column(answer, name, data.X.n, NULL, data.kept[j].text);
        answer->kept_count++;
    }
}

void fb_add_stations(fb_answer *answer, fb_points X)
{
    if (X.d == 3) {
        answer->stations = fb_allocated(calloc((size_t)X.n, 3 * sizeof(double)));
        cblas_dcopy(3 * X.n, X.x, 1, answer->stations, 1);
        answer->station_count = X.n;
    }
}

void fb_answer_free(fb_answer *answer)
{
    if (!answer) {
        return;
    }
    for (int j = 0; j < answer->fact_count; j++) {
        free(answer->facts[j].key);
        free(answer->facts[j].text);
    }
    for (int j = 0; j < answer->column_count; j++) {
        const fb_column column = answer->columns[j];
        for (int i = 0; column.text && i < answer->rows; i++) {
            free(column.text[i]);
        }
        free(column.text);
        free(column.number);
        free(column.name);
    }
    free(answer->facts);
    free(answer->columns);
    free(answer->stations);
    free(answer);
}
