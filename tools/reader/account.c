#include "reader/account.h"
#include "support/error.h"
#include "support/memory.h"
#include "support/report.h"
#include "reader/names.h"
#include "reader/number.h"
#include "support/table.h"
#include <math.h>
#include <string.h>

enum kind { DATA, SKIPPED, CONTINUED, HEADER, TITLE, COMMENT, BLANK, KINDS };

static bool covers(fb_row row, fb_place at)
{
    return row.start.line <= at.line && at.line < row.end.line;
}

/* The kind of a line. Lines must be asked for in order; *row follows, from the first. */
static enum kind kind_of(const fb_sheet *sheet, fb_place at, const fb_row **row)
{
    if (*row + 1 < sheet->row + sheet->count && (*row)->end.line <= at.line) {
        ++*row;
    }
    if (covers(**row, at)) {
        return at.line == (*row)->start.line ? DATA : CONTINUED;
    }
    if (covers(sheet->header, at) || covers(sheet->units, at)) {
        return HEADER;
    }
    if (fb_line_at(at) == FB_COMMENT) {
        return COMMENT;
    }
    return fb_line_at(at) == FB_CONTENT && at.line < sheet->body.line ? TITLE : BLANK;
}

const char *fb_account_for_lines(fb_sheet sheet, int skipped)
{
    static const char *const words[KINDS] = {"data", "skipped", "continued", "header",
                                             "title", "comment", "blank"};
    int count[KINDS] = {[DATA] = -skipped, [SKIPPED] = skipped};
    const fb_row *row = sheet.row;
    for (fb_place at = {.text = sheet.text, .line = 1}; *at.text; at = fb_next_line(at)) {
        count[kind_of(&sheet, at, &row)]++;
    }
    const char *text = fb_text("%d data", count[DATA]);
    for (int kind = SKIPPED; kind < KINDS; kind++) {
        text = count[kind] ? fb_text("%s, %d %s", text, count[kind], words[kind]) : text;
    }
    return text;
}

static void mention(const char **text, int *used, const char *role, int column)
{
    if (column != FB_ABSENT) {
        *text = fb_text("%s%s%s %d", *text, *used && *role ? ", " : "", role, column + 1);
        ++*used;
    }
}

const char *fb_account_for_columns(fb_sheet sheet, const fb_plan *plan)
{
    static const char *const roles[][2] = {[FB_LATLON] = {"latitude", "longitude"},
                                           [FB_POLAR] = {"colatitude", "azimuth"},
                                           [FB_CIRCLE] = {"angle"}};
    const fb_found *found = &plan->coordinates;
    const char *text = "";
    int used = 0;
    for (int k = 0; k < found->count; k++) {
        if (found->form == FB_CARTESIAN) {
            mention(&text, &used, k == 0 ? "coordinates" : "", found->column[k]);
            continue;
        }
        mention(&text, &used, roles[found->form][k], found->column[k]);
        const fb_angle_column angle = plan->angle[k];
        const char *unit = angle.unit == FB_RADIANS ? "radians" : "degrees";
        fb_angle_cell first = {0};
        fb_parse_angle(fb_cell(sheet.row[0], found->column[k]), &first);
        const bool in_parts = first.in_parts || angle.minutes != FB_ABSENT;
        const bool by_custom = !angle.unit && !first.unit && angle.ascension && in_parts;
        if (angle.unit == FB_HOURS || first.unit == FB_HOURS || by_custom) {
            unit = "hours";
        }
        const char *direction = k == 0 ? " south" : " west";
        text = fb_text("%s in %s%s", text, unit, angle.reversed ? direction : "");
        mention(&text, &used, "minutes", angle.minutes);
        mention(&text, &used, "seconds", angle.seconds);
        mention(&text, &used, "hemisphere", angle.hemisphere);
    }
    mention(&text, &used, "weight", plan->weight);
    mention(&text, &used, "value", plan->value);
    return used < sheet.width ? fb_text("%s; %d unused", text, sheet.width - used) : text;
}

static bool looks_like_a_row(const fb_sheet *sheet, const fb_plan *plan, fb_place at)
{
    const fb_block *mark = fb_mark();
    const fb_row row = fb_split_line(at, sheet->delimiter);
    bool alike = true;
    for (int k = 0; alike && k < plan->coordinates.count; k++) {
        const char *cell = fb_cell(row, plan->coordinates.column[k]);
        alike = fb_is_datum(cell + strspn(cell, "\""));
    }
    fb_release(mark);
    return alike;
}

void fb_check_lines(fb_sheet sheet, fb_layout layout, const fb_plan *plan)
{
    fb_place title = {0}, comment = {0};
    int titles = 0, comments = 0, rows_within = 0;
    const fb_row *row = sheet.row;
    for (fb_place at = {.text = sheet.text, .line = 1}; *at.text; at = fb_next_line(at)) {
        const enum kind kind = kind_of(&sheet, at, &row);
        const bool below_header = at.line > sheet.header.start.line;
        if (at.line < layout.first_line && !layout.transpose) {
            continue;
        }
        if (kind == TITLE) {
            title = at;
            titles++;
        } else if (kind == COMMENT && below_header && looks_like_a_row(&sheet, plan, at)) {
            comment = comments++ == 0 ? at : comment;
        } else if (covers(*row, at) && row->end.line > row->start.line + 1) {
            rows_within = (kind == DATA ? 0 : rows_within) + looks_like_a_row(&sheet, plan, at);
            fb_require(rows_within < 2, "%s:%d: a quotation mark here takes in the row of line %d, in %s",
                       sheet.name, row->start.line, at.line, fb_quote(row->start.text));
        }
    }
    if (titles > 0) {
        fb_note("%s:%d: took %d line(s) for a title, ending with %s", sheet.name, title.line,
                titles, fb_quote(title.text));
    }
    if (sheet.units.count > 0) {
        fb_note("%s:%d: took %s for the columns' units", sheet.name, sheet.units.start.line,
                fb_quote(sheet.units.start.text));
    }
    if (comments > 0) {
        fb_note("%s:%d: passed over %d comment(s) that look like rows, such as %s; to keep "
                "such a row, put its first cell in quotation marks",
                sheet.name, comment.line, comments, fb_quote(comment.text));
    }
    bool counting = sheet.header.count == 0 && sheet.row[0].count > 1 && sheet.count > 1;
    const int unnamed = !*sheet.row[0].cell[0]; /* the column of the index */
    for (int j = unnamed; counting && j < sheet.row[0].count; j++) {
        counting = strcmp(sheet.row[0].cell[j], fb_text("%d", j - unnamed)) == 0;
    }
    if (counting && !fb_is_whole(fb_cell(sheet.row[1], sheet.row[0].count - 1))) {
        fb_note("%s:%d: took %s for data%s", sheet.name, sheet.body.line,
                fb_quote(sheet.body.text),
                fb_advice(layout, "; if it numbers the columns, pass it with --first-line"));
    }
    for (int i = 0; sheet.header.count == 0 && !plan->by_position && i < sheet.count; i++) {
        const fb_row odd = sheet.row[i];
        if (odd.count > sheet.width || (odd.count < sheet.width && sheet.delimiter == ' ')) {
            fb_note("%s:%d: %d fields where %d are usual; see that the chosen columns have not "
                    "shifted, in %s",
                    sheet.name, odd.start.line, odd.count, sheet.width, fb_quote(odd.start.text));
            break;
        }
    }
}

void fb_check_angles(fb_sheet sheet, fb_layout layout, const fb_plan *plan,
                     const double *widest)
{
    const fb_found *found = &plan->coordinates;
    if (found->form != FB_LATLON && found->form != FB_POLAR) {
        return;
    }
    const double slack = 1.001, first_range = found->form == FB_LATLON ? M_PI_2 : M_PI;
    if (widest[0] <= slack * first_range && widest[1] <= slack * 2 * M_PI) {
        fb_note("%s: read the angles in degrees, but all are small enough to be radians%s",
                sheet.name, fb_advice(layout, "; --units says which"));
    } else if (plan->angle[1].ascension && widest[1] <= 24) {
        fb_note("%s: read %s in degrees; if it is in hours, call it 'ra (h)'", sheet.name,
                fb_column_title(sheet, found->column[1]));
    }
    const fb_name first = fb_parse_name(fb_cell(sheet.header, found->column[0]));
    const bool x = first.role == FB_LETTERED_AXIS && first.axis == 0;
    if (x || first.role == FB_LONGITUDE || first.role == FB_ASCENSION ||
        first.role == FB_AZIMUTH) {
        fb_note("%s: took %s for the %s, as asked; if it is not, say --columns %d,%d",
                sheet.name, fb_column_title(sheet, found->column[0]),
                found->form == FB_LATLON ? "latitude" : "colatitude", found->column[1] + 1,
                found->column[0] + 1);
    }
}

void fb_note_stretched(fb_sheet sheet, fb_layout layout, const fb_plan *plan, int line)
{
    const int *column = plan->coordinates.column;
    const char *advice = "";
    if (sheet.text && !layout.as && plan->coordinates.count <= 3) {
        advice = fb_text("; if x and y are longitude and latitude, say --columns %d,%d "
                         "--as latlon",
                         column[1] + 1, column[0] + 1);
    }
    fb_note("%s:%d: scaled this row, and any like it, to unit length%s", sheet.name, line,
            fb_advice(layout, advice));
}

static bool has_unread_minutes(fb_sheet sheet, const fb_plan *plan, int k)
{
    const int j = plan->coordinates.column[k];
    bool alike = plan->angle[k].minutes == FB_ABSENT;
    alike &= j + 1 != plan->coordinates.column[1 - k];
    for (int i = 0; alike && i < sheet.count; i++) {
        double x = 0;
        alike = fb_is_whole(fb_cell(sheet.row[i], j)) &&
                fb_cell_number(sheet.row[i], j + 1, &x) && x >= 0 && x <= 60;
    }
    return alike;
}

void fb_check_minutes(fb_sheet sheet, const fb_plan *plan)
{
    const fb_found *found = &plan->coordinates;
    if (found->form == FB_LATLON && has_unread_minutes(sheet, plan, 0) &&
        has_unread_minutes(sheet, plan, 1)) {
        fb_note("%s: the angles are whole degrees; if columns %d and %d hold their minutes, "
                "call those min, and any seconds sec",
                sheet.name, found->column[0] + 2, found->column[1] + 2);
    }
}

static bool is_nines(double x)
{
    const char *digits = fb_text("%.7g", fabs(x));
    return fabs(x) >= 99 && !digits[strspn(digits, "9.")];
}

void fb_check_values(const char *name, int n, const double *value, const int *line)
{
    enum { FEWEST = 5 }; /* fewer values say nothing of what is usual */
    for (int sign = -1; value && sign <= 1; sign += 2) {
        int extreme = 0;
        for (int i = 0; i < n; i++) {
            extreme = sign * value[i] > sign * value[extreme] ? i : extreme;
        }
        double low = INFINITY, high = -INFINITY; /* of the rest, times the sign */
        for (int i = 0; i < n; i++) {
            if (value[i] != value[extreme]) {
                low = fmin(low, sign * value[i]);
                high = fmax(high, sign * value[i]);
            }
        }
        const double x = value[extreme], gap = sign * x - high, range = high - low;
        const bool remote = n >= FEWEST && range > 0 && gap > 10 * range;
        if (remote || (range >= 0 && is_nines(x) && gap > range / 10)) {
            fb_note("%s:%d: the value %.10g lies far outside the rest; if it marks a missing "
                    "one, say --missing %s --skip-invalid",
                    name, line[extreme], x, fb_format_number(x).text);
        }
    }
}
