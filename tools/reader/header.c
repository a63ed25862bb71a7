#include "reader/header.h"
#include "support/error.h"
#include "support/memory.h"
#include "reader/names.h"
#include "reader/number.h"
#include "reader/text.h"
#include <csv.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { HEAD_LINES = 300, HEAD_BYTES = 64 << 10, LONGEST_LINE = 8 << 20 };
typedef struct {
    const char *name, *text;
    fb_layout layout;
    const char *delimiters; /* those to try, in order */
    fb_row chosen; /* the items of --columns */
    fb_place top; /* the first line that may belong to the table */
    int count;
    fb_place line[HEAD_LINES]; /* the head: the first lines with content */
} search;

static const char *delimiters(const char *option)
{
    if (!option) {
        return "\t;|, ";
    }
    if (strcmp(option, "tab") == 0 || strcmp(option, "\\t") == 0) {
        return "\t";
    }
    if (strcmp(option, "space") == 0) {
        return " ";
    }
    fb_require(strlen(option) == 1 && !strchr("\"\n\r.+-0123456789", *option),
               "--delimiter takes tab, space, or one character that is no part of a number, "
               "not %s",
               fb_quote(option));
    return option;
}

static void find_head(search *s)
{
    s->top = (fb_place){.text = s->text, .line = 1};
    long bytes = 0;
    for (fb_place at = s->top, next; *at.text; at = next) {
        next = fb_next_line(at);
        fb_require(next.text - at.text <= LONGEST_LINE, "%s:%d: a line longer than 8 MiB",
                   s->name, at.line);
        const bool room = s->count < HEAD_LINES && (bytes < HEAD_BYTES || s->count < 2);
        if (at.line < s->layout.first_line) {
            s->top = next;
        } else if (room && fb_line_at(at) == FB_CONTENT) {
            s->line[s->count++] = at;
            bytes += next.text - at.text;
        }
    }
    fb_require(s->count > 0, "%s: no rows of data", s->name);
}

static int count_data_in(fb_row row, const fb_found *columns, int offset)
{
    int count = 0;
    for (int k = 0; k < columns->count; k++) {
        count += fb_is_datum(fb_cell(row, columns->column[k] + offset));
    }
    return count;
}

static fb_found named_in(const search *s, fb_row row)
{
    fb_found found = fb_find_columns(row, s->chosen);
    if (fb_count_data(s->chosen) == s->chosen.count) {
        const fb_block *mark = fb_mark();
        found = fb_find_coordinates(row.count, fb_parse_names(row), s->layout.box);
        fb_release(mark);
    }
    for (int k = 0; k < found.count; k++) {
        if (found.column[k] < 0) {
            return (fb_found){0};
        }
    }
    return count_data_in(row, &found, 1) < found.count ? found : (fb_found){0};
}

static bool is_borne_out(const search *s, fb_row header, char delimiter)
{
    const fb_found columns = named_in(s, header);
    int rows = 0, bearing = 0;
    fb_row row = header;
    for (int i = 0; columns.count > 0 && i < s->count; i++) {
        if (s->line[i].line < row.end.line) {
            continue;
        }
        row = fb_split(s->line[i], delimiter);
        if (delimiter == '\t' && fb_is_out_of_line(header, row)) {
            return false;
        }
        if (count_data_in(row, &columns, 0) == columns.count) {
            bearing++;
        } else if (named_in(s, row).count > 0) {
            return bearing >= 2 && 2 * bearing > rows;
        }
        rows++;
    }
    return 2 * bearing > rows;
}

static bool heads_its_like(const search *s, fb_row header, char delimiter)
{
    if (delimiter == ' ' || header.count < 2 || named_in(s, header).count == 0) {
        return false;
    }
    int rows = 0, alike = 0;
    for (int i = 0; i < s->count; i++) {
        if (s->line[i].line >= header.end.line) {
            alike += fb_split(s->line[i], delimiter).count == header.count;
            rows++;
        }
    }
    return 2 * alike > rows;
}

static bool anchor(const search *s, fb_sheet *sheet,
                   bool (*is_header)(const search *, fb_row, char))
{
    for (int i = 0; i < s->count; i++) {
        for (const char *delimiter = s->delimiters; *delimiter; delimiter++) {
            const fb_row row = fb_split(s->line[i], *delimiter);
            if (is_header(s, row, *delimiter)) {
                sheet->delimiter = *delimiter;
                sheet->header = row;
                sheet->body = row.end;
                return true;
            }
        }
    }
    return false;
}

static bool commas_are_decimal(fb_place line)
{
    const fb_row row = fb_split(line, ' ');
    bool decimal = false;
    for (int j = 0; j < row.count; j++) {
        const char *cell = row.cell[j];
        const bool phrase = strchr(cell, ' ') && !strchr(cell, '"');
        if (strchr(cell, ',') && !fb_is_datum(cell) && !phrase) {
            return false;
        }
        decimal |= strchr(cell, ',') && !phrase;
    }
    return decimal && row.count > 1;
}

static char delimiter_of(const search *s, fb_place line) /* zero if it has no number */
{
    for (const char *delimiter = s->delimiters; *delimiter; delimiter++) {
        const fb_row row = fb_split(line, *delimiter);
        const bool last = !delimiter[1];
        const bool trails = memchr(line.text, *delimiter, strcspn(line.text, "\n\""));
        const bool decimal = *delimiter == ',' && commas_are_decimal(line);
        const bool parts = (row.count > 1 || trails) && !decimal;
        if (fb_count_data(row) > 0 && (parts || last)) {
            return *delimiter;
        }
    }
    return 0;
}

typedef struct {
    int delimiter, cells, data;
} shape;

static fb_row find_model(const search *s, char *delimiter)
{
    shape shapes[HEAD_LINES];
    int model = -1, most = 0;
    for (int i = 0; i < s->count; i++) {
        const char own = delimiter_of(s, s->line[i]);
        const fb_row row = own ? fb_split(s->line[i], own) : (fb_row){0};
        shapes[i] = (shape){.delimiter = own, .cells = row.count, .data = fb_count_data(row)};
        int alike = 0;
        for (int j = 0; own && j <= i; j++) {
            alike += memcmp(shapes + i, shapes + j, sizeof(shape)) == 0;
        }
        if (own && alike >= most) {
            most = alike;
            model = i;
        }
    }
    fb_require(model >= 0, "%s:%d: no rows of numbers, from %s on%s", s->name,
               s->line[0].line, fb_quote(s->line[0].text),
               fb_advice(s->layout, " (--delimiter and --first-line say how to find them)"));
    *delimiter = (char)shapes[model].delimiter;
    return fb_split(s->line[model], *delimiter);
}

static bool is_like(const search *s, fb_row row, fb_row model)
{
    const fb_found numbered = fb_find_columns((fb_row){0}, s->chosen);
    const bool chosen = count_data_in(model, &numbered, 0) > 0;
    int lead = 0;
    for (int k = 0; k < (chosen ? numbered.count : model.count); k++) {
        const int j = chosen ? numbered.column[k] : k;
        if (*fb_cell(row, j) && (chosen || fb_is_datum(fb_cell(model, j)))) {
            lead += fb_is_datum(fb_cell(row, j)) ? 1 : -1;
        }
    }
    const bool lone = row.count == 1 && model.count > 1; /* such as a count of the rows */
    return row.unclosed || (lead > 0 && !lone);
}

static fb_row header_in_comment(const search *s, fb_place line, char own, fb_row model)
{
    for (const char *delimiter = s->delimiters; *delimiter; delimiter++) {
        fb_row row = fb_split(line, *delimiter);
        const char *colon = strchr(fb_cell(row, 0), ':');
        if (colon && colon[1]) {
            row.cell[0] = colon + 1 + strspn(colon + 1, " ");
        } else if (colon) {
            row.cell++;
            row.count--;
        }
        const bool sparse = *delimiter == own && own != ' ' && row.count > model.count;
        const bool fits = row.count == model.count || (sparse && named_in(s, row).count > 0);
        if (fits && !fb_count_data(row) && row.end.line == line.line + 1) {
            return row;
        }
    }
    return (fb_row){0};
}

enum rank { NO_HEADER, COMMENT_ABOVE, COMMENT_THAT_NAMES, WORDS, WORDS_THAT_NAME };

static enum rank rank_of(const search *s, fb_place at, const fb_sheet *sheet, fb_row model,
                         fb_row *header)
{
    if (fb_line_at(at) == FB_COMMENT && sheet->body.text - at.text < HEAD_BYTES) {
        *header = header_in_comment(s, at, sheet->delimiter, model);
        if (named_in(s, *header).count > 0) {
            return COMMENT_THAT_NAMES;
        }
        return header->count && at.line + 1 == sheet->body.line ? COMMENT_ABOVE : NO_HEADER;
    }
    *header = fb_line_at(at) == FB_CONTENT ? fb_split(at, sheet->delimiter) : (fb_row){0};
    if (header->count == 1 && model.count > 1) { /* it may have a delimiter of its own */
        const fb_row cut = header_in_comment(s, at, sheet->delimiter, model);
        *header = named_in(s, cut).count > 0 ? cut : *header;
    }
    if (named_in(s, *header).count > 0 && header->end.line <= sheet->body.line) {
        return WORDS_THAT_NAME;
    }
    const int least = model.count - (model.start.text[0] == '"' && model.count > 1);
    const bool fits = header->count >= least && header->end.line <= sheet->body.line;
    return fits && !fb_count_data(*header) ? WORDS : NO_HEADER;
}

static void find_bare_table(const search *s, fb_sheet *sheet)
{
    const fb_row model = find_model(s, &sheet->delimiter);
    int first = 0;
    while (s->line[first].line < model.start.line &&
           !is_like(s, fb_split(s->line[first], sheet->delimiter), model)) {
        first++;
    }
    sheet->body = s->line[first];
    sheet->width = model.count;
    enum rank best = NO_HEADER;
    for (fb_place at = s->top; at.line < sheet->body.line; at = fb_next_line(at)) {
        fb_row header = {0};
        const enum rank rank = rank_of(s, at, sheet, model, &header);
        if (rank != NO_HEADER && rank >= best) {
            best = rank;
            sheet->header = header;
        }
    }
    if (best == WORDS_THAT_NAME) {
        sheet->body = sheet->header.end;
    }
    const bool one_name = first > 0 && fb_split(s->line[first - 1], ',').count == 1;
    const bool halves = sheet->delimiter == ',' && model.count == 2 &&
                        fb_is_whole(model.cell[0]) && fb_is_whole(model.cell[1]);
    fb_require(!one_name || !halves || best != NO_HEADER || s->layout.delimiter,
               "%s:%d: is %s one number with a decimal comma, or two?%s", s->name,
               model.start.line, fb_quote(model.start.text),
               fb_advice(s->layout, " Say --delimiter ';' or ','"));
}

static bool gives_units(const search *s, fb_row header, fb_row row)
{
    const fb_found columns = named_in(s, header);
    for (int k = 0; k < columns.count; k++) {
        const char *cell = fb_cell(row, columns.column[k]);
        const fb_name remark = fb_parse_name(fb_text("(%s)", cell));
        const bool unit = (remark.unit || remark.toward) && !strpbrk(cell, "0123456789");
        const bool dash = !cell[strspn(cell, "-[]()")] && !fb_count_data(row);
        if (!unit && !dash) {
            return false;
        }
    }
    return columns.count > 0;
}

static void take_units(const search *s, fb_sheet *sheet)
{
    const fb_row header = sheet->header, first = fb_split_rows(*sheet, 0).row[0];
    if (gives_units(s, header, first)) {
        sheet->units = first;
        sheet->body = first.end;
    } else if (header.count > 0 && fb_line_at(header.end) == FB_COMMENT) {
        const fb_row comment = header_in_comment(s, header.end, sheet->delimiter, header);
        const bool words = comment.count > 0 && !strchr("-:|=+", *comment.cell[0]);
        if (words && gives_units(s, header, comment)) {
            sheet->units = comment;
        }
    }
}

static bool has_row_names(fb_sheet sheet)
{
    bool quoted = true, counting = sheet.count > 1;
    const long start = strcmp(sheet.row[0].cell[0], "0") == 0 ? 0 : 1;
    for (int i = 0; i < sheet.count; i++) {
        const fb_row row = sheet.row[i];
        if (row.count != sheet.header.count + 1) {
            return false;
        }
        int quotes = 0;
        for (const char *at = row.start.text; at < row.end.text; at++) {
            quotes += *at == '"';
        }
        quoted &= row.start.text[0] == '"' && quotes < 2 * row.count;
        counting &= fb_is_whole(row.cell[0]) && strtol(row.cell[0], NULL, 10) == start + i;
    }
    return quoted || counting;
}

static fb_row shifted(fb_row header)
{
    const char **cell = FB_NEW(const char *, header.count + 1L);
    cell[0] = "";
    memcpy(cell + 1, header.cell, (size_t)header.count * sizeof *cell);
    header.cell = cell;
    header.count++;
    return header;
}

static const char *transposed(const search *s)
{
    fb_sheet sheet = {.name = s->name, .text = s->text, .body = s->top};
    find_model(s, &sheet.delimiter);
    sheet = fb_split_rows(sheet, PTRDIFF_MAX);
    const int width = sheet.row[0].count;
    for (const fb_row *row = sheet.row; row < sheet.row + sheet.count; row++) {
        fb_require(row->count == width, "%s:%d: %d fields, but the first row has %d", s->name,
                   row->start.line, row->count, width);
    }
    char *text = NULL;
    size_t size = 0;
    FILE *stream = fb_allocated(open_memstream(&text, &size));
    for (int j = 0; j < width; j++) {
        for (int i = 0; i < sheet.count; i++) {
            csv_fwrite(stream, sheet.row[i].cell[j], strlen(sheet.row[i].cell[j]));
            fputc(i + 1 < sheet.count ? '\t' : '\n', stream);
        }
    }
    const bool written = !ferror(stream);
    const bool closed = fclose(stream) == 0;
    fb_own(text, free);
    return fb_allocated(written && closed ? text : NULL);
}

static void require_table(const char *name, const char *text)
{
    const char *first = text + strspn(text, " \t\n");
    const char *second = *first ? first + 1 + strspn(first + 1, " \t\n") : first;
    const bool json = (*first == '{' && *second == '"') ||
                      (*first == '[' && (*second == '{' || *second == '['));
    const bool xml = *first == '<' && (*second == '?' || *second == '!');
    fb_require(!json && !xml,
               "%s: this looks like %s, and only tables are read; save it as CSV", name,
               json ? "JSON" : "XML or HTML");
}

fb_sheet fb_find_table(const char *name, const char *text, fb_layout layout)
{
    if (layout.first_line <= 1) {
        require_table(name, text);
    }
    search s = {.name = name, .text = text, .layout = layout};
    s.delimiters = delimiters(layout.delimiter);
    s.chosen = fb_split_list(layout.columns);
    find_head(&s);
    if (layout.transpose) {
        layout.transpose = false;
        layout.delimiter = "tab";
        layout.first_line = 0;
        return fb_find_table(fb_text("%s (transposed)", name), transposed(&s), layout);
    }
    fb_sheet sheet = {.name = name, .text = text};
    if (!anchor(&s, &sheet, is_borne_out) && !anchor(&s, &sheet, heads_its_like)) {
        find_bare_table(&s, &sheet);
    }
    take_units(&s, &sheet);
    sheet = fb_split_rows(sheet, HEAD_BYTES);
    if (sheet.header.count > 0) {
        sheet.header = has_row_names(sheet) ? shifted(sheet.header) : sheet.header;
        sheet.width = sheet.header.count;
    }
    return sheet;
}
