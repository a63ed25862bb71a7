#include "reader/sheet.h"
#include "support/error.h"
#include "support/memory.h"
#include "reader/number.h"
#include <csv.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool holds_only(const char *line, const char *characters)
{
    const char next = line[strspn(line, characters)];
    return next == '\n' || next == '\0';
}

enum fb_line fb_line_at(fb_place place)
{
    const char *line = place.text + strspn(place.text, " ");
    if (holds_only(line, " \t,;|")) {
        return FB_BLANK;
    }
    const bool failed_cell = line[0] == '#' && line[1] && strchr("NDVR", line[1]) &&
                             strcspn(line, "/!?") < strcspn(line, " ,;\t\n");
    const bool marked = (line[0] == '#' || line[0] == '%') && !failed_cell;
    const bool fence = strncmp(line, "```", 3) == 0;
    const bool ruled = holds_only(line, " \t|:+=-") && strspn(line, "|:+=-") >= 3;
    const bool table_rule = line[0] == '|' && holds_only(line, " |:-");
    return marked || fence || ruled || table_rule ? FB_COMMENT : FB_CONTENT;
}

fb_place fb_next_line(fb_place place)
{
    const char *end = place.text + strcspn(place.text, "\n");
    return (fb_place){.text = *end ? end + 1 : end, .line = place.line + 1};
}

const char *fb_quote(const char *text)
{
    enum { MOST_SHOWN = 72, TOP_BITS = 0xC0, CONTINUATION = 0x80 };
    const size_t whole = strcspn(text, "\n");
    size_t length = whole < MOST_SHOWN ? whole : MOST_SHOWN;
    while (length > 0 && (text[length] & TOP_BITS) == CONTINUATION) {
        length--;
    }
    char *shown = fb_text("'%.*s%s'", (int)length, text, length < whole ? "..." : "");
    for (char *at = shown; *at; at++) {
        if ((unsigned char)*at < ' ') {
            *at = ' ';
        }
    }
    return shown;
}

enum { MOST_CELLS = FB_MOST_ROWS + 1 }; /* a transposed table, with its names */
typedef struct {
    FILE *stream; /* the cells so far, each begun by a zero */
    int count, filled; /* cells; those up to the last that is not empty */
    bool blanks, in_brackets, ended;
} record;

static void take_cell(void *cell, size_t size, void *context)
{
    record *r = context;
    const char *text = cell ? cell : "";
    if ((r->blanks && !cell) || r->filled > MOST_CELLS) {
        return;
    }
    const bool opens = text[0] == '(' || text[0] == '[';
    const bool joined = r->blanks && r->count > 0 && (opens || r->in_brackets);
    r->in_brackets = joined && !strpbrk(text, ")]");
    const size_t first = strspn(text, " ");
    while (size > first && text[size - 1] == ' ') {
        size--;
    }
    fputc(joined ? ' ' : '\0', r->stream);
    fwrite(text + first, 1, size - first, r->stream);
    r->count += !joined;
    if (size > first || r->blanks) {
        r->filled = r->count;
    }
}

static void end_record(FB_UNUSED int terminator, void *context)
{
    ((record *)context)->ended = true;
}

static int is_nothing(FB_UNUSED unsigned char c)
{
    return false;
}

static int is_space(unsigned char c)
{
    return c == ' ';
}

static void feed_line(struct csv_parser *parser, const char *text, record *r)
{
    for (bool more = true; more;) {
        const size_t size = strcspn(text, r->blanks ? "\t\n" : "\n");
        more = text[size] == '\t';
        csv_parse(parser, text, size, take_cell, end_record, r);
        csv_parse(parser, more ? " " : "\n", 1, take_cell, end_record, r);
        text += size + more;
    }
}

static fb_row split(fb_place start, char delimiter, unsigned char quote)
{
    enum { MOST_BREAKS = 50 };
    char *cells = NULL;
    size_t size = 0;
    record r = {.stream = fb_allocated(open_memstream(&cells, &size)),
                .blanks = delimiter == ' '};
    struct csv_parser parser;
    csv_init(&parser, CSV_REPALL_NL | CSV_APPEND_NULL | CSV_EMPTY_IS_NULL);
    csv_set_delim(&parser, (unsigned char)delimiter);
    csv_set_quote(&parser, quote);
    csv_set_space_func(&parser, r.blanks ? is_nothing : is_space);
    fb_place at = start;
    if (fb_line_at(start) == FB_COMMENT) {
        at.text += strspn(at.text, " #%");
    }
    do {
        feed_line(&parser, at.text, &r);
        at = fb_next_line(at);
    } while (!r.ended && *at.text && at.line - start.line < MOST_BREAKS);
    bool complete = csv_error(&parser) == CSV_SUCCESS && !ferror(r.stream);
    csv_free(&parser);
    complete = fclose(r.stream) == 0 && complete;
    const char *cell = fb_own(cells, free);
    if (!complete) {
        fb_fail(FB_NO_ANSWER, "out of memory");
    }
    fb_row row = {.start = start, .end = at, .unclosed = !r.ended};
    row.count = r.ended ? r.filled : 0;
    row.cell = FB_NEW(const char *, row.count);
    for (int j = 0; j < row.count; j++) {
        row.cell[j] = cell + 1;
        cell = strchr(cell + 1, '\0');
    }
    return row;
}

fb_row fb_split(fb_place start, char delimiter)
{
    return split(start, delimiter, '"');
}

fb_row fb_split_line(fb_place start, char delimiter)
{
    return split(start, delimiter, '\0');
}

fb_row fb_split_list(const char *list)
{
    /* The tab keeps a first item such as #id from making a comment of the list. */
    fb_row row = fb_split((fb_place){.text = fb_text("\t,%s", list ? list : "")}, ',');
    row.cell++;
    row.count -= row.count > 0;
    return row;
}

const char *fb_cell(fb_row row, int j)
{
    return row.cell && j >= 0 && j < row.count ? row.cell[j] : "";
}

bool fb_cell_number(fb_row row, int j, double *x)
{
    if (row.number && j < row.count) {
        *x = row.number[j];
        return true;
    }
    return fb_parse_number(fb_cell(row, j), x);
}

int fb_count_data(fb_row row)
{
    int count = 0;
    for (int j = 0; j < row.count; j++) {
        count += fb_is_datum(fb_cell(row, j));
    }
    return count;
}

bool fb_is_out_of_line(fb_row header, fb_row row)
{
    for (int j = 1; row.count < header.count && j < row.count; j++) {
        if (!*fb_cell(header, j) && *fb_cell(row, j)) {
            return true;
        }
    }
    return false;
}

fb_sheet fb_split_rows(fb_sheet sheet, ptrdiff_t bytes)
{
    if (!sheet.text) {
        return sheet;
    }
    int lines = 0;
    fb_place end = sheet.body;
    while (*end.text && (lines == 0 || end.text - sheet.body.text < bytes)) {
        lines += fb_line_at(end) == FB_CONTENT;
        end = fb_next_line(end);
        fb_require(lines <= FB_MOST_ROWS, "%s: more than %d rows", sheet.name, FB_MOST_ROWS);
    }
    sheet.count = 0;
    sheet.row = FB_NEW(fb_row, lines);
    for (fb_place at = sheet.body; at.line < end.line;) {
        if (fb_line_at(at) != FB_CONTENT) {
            at = fb_next_line(at);
            continue;
        }
        const fb_row row = fb_split(at, sheet.delimiter);
        fb_require(!row.unclosed, "%s:%d: a quotation mark is never closed, in %s", sheet.name,
                   at.line, fb_quote(at.text));
        fb_require(row.count <= MOST_CELLS, "%s: more than %d columns", sheet.name, FB_MOST_ROWS);
        if (row.count > 0) {
            sheet.row[sheet.count++] = row;
        }
        at = row.end;
    }
    fb_require(sheet.count > 0, "%s: no rows of data", sheet.name);
    return sheet;
}

fb_sheet fb_sheet_of_numbers(int n, int d, const double *x, const double *y)
{
    const int width = y ? d + 1 : d;
    fb_sheet sheet = {.name = "points", .width = width, .count = n, .row = FB_NEW(fb_row, n)};
    sheet.header = (fb_row){.count = width, .cell = FB_NEW(const char *, width)};
    for (int j = 0; j < width; j++) {
        sheet.header.cell[j] = j < d ? fb_text("x%d", j + 1) : "value";
    }
    double *numbers = fb_array(n, width);
    for (int i = 0; i < n; i++) {
        double *row = numbers + i * width;
        memcpy(row, x + i * d, (size_t)d * sizeof *x);
        if (y) {
            row[d] = y[i];
        }
        sheet.row[i] = (fb_row){.start.line = i + 2, .count = width, .number = row};
    }
    return sheet;
}
