#include "reader/rows.h"
#include "numerics/algebra.h"
#include "support/error.h"
#include "support/memory.h"
#include "support/report.h"
#include "reader/account.h"
#include "reader/columns.h"
#include "reader/header.h"
#include "reader/names.h"
#include "reader/number.h"
#include "support/table.h"
#include "reader/text.h"
#include <stdint.h>
#include <math.h>
#include <string.h>
#include <strings.h>

typedef struct {
    fb_sheet sheet;
    fb_layout layout;
    fb_plan plan;
    fb_row missing; /* the items of --missing */
    fb_row regular; /* the first row of the sheet's own width, if there is one */
    fb_row row; /* the one being read */
    fb_data data;
    int point, comma, unclear; /* the first line with each kind of decimal mark, or 0 */
    bool sure_comma; /* some number that could be large has a comma that marks decimals */
    int stretched; /* the first line with a vector far from unit length, or 0 */
    double widest[2]; /* the largest size of each angle, as written */
} reading;

static const char *needed_cell(const reading *r, int j)
{
    const char *cell = fb_cell(r->row, j);
    fb_require(*cell || r->row.number, "%s is empty", fb_column_title(r->sheet, j));
    for (int k = 0; k < r->missing.count; k++) {
        double x = 0, mark = 0;
        const bool same_number = fb_cell_number(r->row, j, &x) &&
                                 fb_cell_number(r->missing, k, &mark) && x == mark;
        fb_require(!same_number && (!*cell || strcmp(cell, r->missing.cell[k]) != 0),
                   "%s is missing", fb_column_title(r->sheet, j));
    }
    return cell;
}

static void record_mark(reading *r, const char *cell, bool small)
{
    const char *comma = strchr(cell, ','), *digits = cell + strspn(cell, "+-");
    int *first = NULL;
    if (comma) {
        const bool thousands = strlen(comma) == 4 && comma - digits <= 3 && *digits != '0';
        first = thousands && !small ? &r->unclear : &r->comma;
        r->sure_comma |= !thousands && !small;
    } else if (strchr(cell, '.') && !strpbrk(cell, "eE")) {
        first = &r->point;
    }
    if (first && !*first) {
        *first = r->row.start.line;
    }
}

static double number(reading *r, int j)
{
    const char *cell = needed_cell(r, j);
    double x = 0;
    const bool valid = fb_cell_number(r->row, j, &x) && isfinite(x);
    fb_require(valid || r->sheet.text, "column %d is not a finite number", j + 1);
    fb_require(valid, "%s holds %s, which is not a finite number%s",
               fb_column_title(r->sheet, j), fb_quote(cell),
               strchr(cell, ',') ? "; write it with no mark between thousands" : "");
    record_mark(r, cell, false);
    return x;
}

static double angle(reading *r, int k)
{
    const int j = r->plan.coordinates.column[k];
    const fb_angle_column column = r->plan.angle[k];
    const char *cell = needed_cell(r, j);
    fb_angle_cell a = {0};
    if (fb_parse_angle(cell, &a) && isfinite(a.size)) {
        record_mark(r, cell, r->plan.coordinates.form != FB_CIRCLE);
    } else {
        a = (fb_angle_cell){.size = number(r, j)}; /* from memory, or else refused */
    }
    if (column.minutes != FB_ABSENT) {
        const double minutes = number(r, column.minutes);
        const double seconds = column.seconds == FB_ABSENT ? 0 : number(r, column.seconds);
        const bool in_range = fmin(minutes, seconds) >= 0 && fmax(minutes, seconds) <= 60;
        fb_require(in_range && a.size == floor(a.size), "%s and %s are not degrees and minutes",
                   fb_column_title(r->sheet, j), fb_column_title(r->sheet, column.minutes));
        a.size += copysign(minutes / 60 + seconds / 3600, a.size);
        a.in_parts = true;
    }
    if (column.hemisphere != FB_ABSENT && !a.letter && a.size != 0) {
        const char *side = needed_cell(r, column.hemisphere);
        a.letter = fb_hemisphere(side);
        if (strchr("+-", *side) && !side[1]) {
            a.letter = column.letters[*side == '-'];
        }
        fb_require(a.letter, "%s names no hemisphere",
                   fb_column_title(r->sheet, column.hemisphere));
    }
    fb_require(a.letter != 'O', "O may mean east or west; write E or W");
    if (a.letter) {
        fb_require(strchr(column.letters, a.letter), "%s cannot lie to the %c",
                   fb_column_title(r->sheet, j), a.letter);
        const bool backwards = a.letter == column.letters[1];
        fb_require(backwards || a.size >= 0, "%s is negative, but lies to the %c",
                   fb_column_title(r->sheet, j), a.letter);
        a.size = backwards ? -fabs(a.size) : a.size;
    } else if (column.reversed) {
        a.size = -a.size;
    }
    enum fb_unit unit = column.unit ? column.unit : a.unit;
    fb_require((!a.unit || a.unit == unit) && !(a.in_parts && unit == FB_RADIANS),
               "%s holds %s, which is not in that column's unit",
               fb_column_title(r->sheet, j), fb_quote(cell));
    if (!unit && a.in_parts && column.ascension) {
        unit = FB_HOURS;
    }
    const bool unit_is_sure = unit || a.in_parts || a.letter;
    r->widest[k] = fmax(r->widest[k], unit_is_sure ? INFINITY : fabs(a.size));
    if (unit == FB_HOURS) {
        return 15 * a.size;
    }
    return unit == FB_RADIANS ? a.size * (180 / M_PI) : a.size;
}

static void read_angles(reading *r, double *x)
{
    const double rounding = 1e-9;
    const bool latlon = r->plan.coordinates.form == FB_LATLON;
    const bool sphere = r->plan.coordinates.form != FB_CIRCLE;
    double t[2] = {angle(r, 0), 0};
    double from_pole = 90, around = t[0];
    if (sphere) {
        t[1] = angle(r, 1);
        fb_require(fabs(t[0]) <= (latlon ? 90 : 180) + rounding, "%s %g is out of range",
                   latlon ? "latitude" : "colatitude", t[0]);
        fb_require(fabs(t[1]) <= 360 + rounding, "longitude %g is out of range", t[1]);
        from_pole = latlon ? 90 - t[0] : t[0];
        around = t[1];
    }
    fb_require(isfinite(around), "the angle is too large");
    const double theta = from_pole * M_PI / 180, phi = fmod(around, 360) * M_PI / 180;
    x[0] = sin(theta) * cos(phi);
    x[1] = sin(theta) * sin(phi);
    if (sphere) {
        x[2] = sin(M_PI_2 - theta); /* exactly zero on the equator */
    }
}

static void read_vector(reading *r, double *x)
{
    const int d = r->data.X.d;
    for (int k = 0; k < d; k++) {
        x[k] = number(r, r->plan.coordinates.column[k]);
    }
    const double length = r->layout.box ? 1 : fb_norm(d, x);
    fb_require(isnormal(length), "a vector of length %g has no direction", length);
    if (!r->stretched && fabs(length - 1) > 1e-3) {
        r->stretched = r->row.start.line;
    }
    for (int k = 0; fabs(length - 1) >= 1e-15 && k < d; k++) {
        x[k] /= length;
    }
}

static bool runs_on(const reading *r)
{
    const int width = r->sheet.width;
    if (r->plan.by_position || fb_is_datum(fb_cell(r->row, width - 1))) {
        return false;
    }
    if (r->regular.count == 0) { /* unless the first cell may be the row's own number */
        return r->row.count > width + 1 || !fb_is_whole(r->row.cell[0]);
    }
    for (int j = 0; j < width; j++) {
        const char *usual = fb_cell(r->regular, j);
        if (*usual && !fb_is_datum(usual) && fb_is_datum(r->row.cell[j])) {
            return false;
        }
    }
    return true;
}

static void require_length(const reading *r)
{
    const int has = r->row.count, width = r->sheet.width;
    const bool unchecked = r->sheet.header.count == 0 && !r->plan.by_position;
    if (has == width || unchecked) {
        return;
    }
    fb_require(!fb_is_out_of_line(r->sheet.header, r->row),
               "the cells do not stand under the header's names");
    const bool harmless = has < width ? r->sheet.delimiter != ' ' : runs_on(r);
    fb_require(harmless, "%d fields where %d are expected", has, width);
}

static bool is_usual(const reading *r, int j) /* whether another row has the same cell j */
{
    int count = 0;
    for (int i = 0; i < r->sheet.count; i++) {
        count += strcmp(fb_cell(r->sheet.row[i], j), fb_cell(r->row, j)) == 0;
    }
    return count > 1;
}

static void require_no_summary(const reading *r)
{
    enum { LAST_ROWS = 3 };
    static const char *const words[] = {"total", "totals", "total:", "grand total",
                                        "sum", "mean", "average", "summe"};
    const int from = r->sheet.count > LAST_ROWS ? r->sheet.count - LAST_ROWS : 0;
    const bool near_the_end = r->row.start.line >= r->sheet.row[from].start.line;
    for (int j = 0; near_the_end && j < r->row.count; j++) {
        for (int w = 0; w < FB_COUNT(words); w++) {
            fb_require(strcasecmp(fb_cell(r->row, j), words[w]) != 0 || is_usual(r, j),
                       "this is a summary of the rows above, not a point");
        }
    }
}

static void read_row(void *argument)
{
    reading *r = argument;
    const fb_points X = r->data.X;
    require_length(r);
    require_no_summary(r);
    if (r->plan.coordinates.form == FB_CARTESIAN) {
        read_vector(r, X.x + X.n * X.d);
    } else {
        read_angles(r, X.x + X.n * X.d);
    }
    if (X.c) {
        X.c[X.n] = number(r, r->plan.weight);
    }
    if (r->data.value && !r->layout.optional_value) {
        r->data.value[X.n] = number(r, r->plan.value);
    }
}

static void read_optional_value(void *argument)
{
    reading *r = argument;
    r->data.value[r->data.X.n] = number(r, r->plan.value);
}

static bool accept_row(reading *r)
{
    enum { MOST_QUOTED = 3 };
    const fb_sheet sheet = r->sheet;
    const int status = fb_try(read_row, r), line = r->row.start.line;
    if (status == FB_OK) {
        return true;
    }
    if (status != FB_BAD_INPUT) {
        fb_fail(status, "%s", fb_message());
    }
    if (r->data.skipped++ < MOST_QUOTED) {
        const char *why = fb_text("%s%s%s", fb_message(), sheet.text ? ", in " : "",
                                  sheet.text ? fb_quote(r->row.start.text) : "");
        fb_require(r->layout.skip_invalid, "%s:%d: %s%s", sheet.name, line, why,
                   fb_advice(r->layout, " (--skip-invalid skips such rows)"));
        fb_note("%s:%d: skipped: %s", sheet.name, line, why);
    }
    return false;
}

static void add_point(reading *r)
{
    fb_data *data = &r->data;
    const int i = data->X.n, line = r->row.start.line;
    fb_require(!data->X.c || data->X.c[i] >= 0,
               "%s:%d: the weight %g is negative, and a loss needs weights that are not%s",
               data->name, line, data->X.c[i],
               fb_advice(r->layout, "; --method computes others for the same points"));
    if (data->value && r->layout.optional_value && fb_try(read_optional_value, r) != FB_OK) {
        fb_note("%s:%d: %s, so this file's values are not used", data->name, line,
                fb_message());
        data->value = NULL;
        r->plan.value = FB_ABSENT;
    }
    for (int k = 0; k < data->kept_count; k++) {
        const int j = r->plan.kept.column[k];
        data->kept[k].text[i] = fb_cell(r->row, j);
        if (r->row.number) {
            data->kept[k].text[i] = fb_text("%s", fb_format_number(r->row.number[j]).text);
        }
    }
    data->line[i] = line;
    data->X.n++;
}

static fb_data empty_data(fb_sheet sheet, const fb_plan *plan)
{
    const int rows = sheet.count;
    const int d = plan->coordinates.count + (plan->coordinates.form != FB_CARTESIAN);
    fb_data data = {.X = {.d = d, .x = fb_array(rows, d)},
                    .line = FB_NEW(int, rows),
                    .kept_count = plan->kept.count,
                    .kept = FB_NEW(fb_kept, plan->kept.count),
                    .name = sheet.name,
                    .header = sheet.header,
                    .width = sheet.width};
    data.X.c = plan->weight == FB_ABSENT ? NULL : fb_array(rows, 1);
    data.value = plan->value == FB_ABSENT ? NULL : fb_array(rows, 1);
    for (int k = 0; k < data.kept_count; k++) {
        const int j = plan->kept.column[k];
        const char *name = fb_cell(sheet.header, j);
        data.kept[k].name = *name ? name : fb_text("column%d", j + 1);
        data.kept[k].text = FB_NEW(const char *, rows);
    }
    return data;
}

static void scale_weights(const reading *r)
{
    const fb_points X = r->data.X;
    const double total = fb_sum(X.n, X.c), area = fb_area(X.d);
    fb_require(isnormal(total) && isnormal(area / total), "%s: the weights add up to %g",
               r->sheet.name, total);
    if (fabs(total / area - 1) > 1e-9) {
        fb_scale(X.n, area / total, X.c);
        fb_note("%s: took %s for quadrature weights, and rescaled them from a total of %g to "
                "the area, %g%s",
                r->sheet.name, fb_column_title(r->sheet, r->plan.weight), total, area,
                fb_advice(r->layout, "; if it is something else, --method computes weights"));
    }
}

fb_data fb_read_points(fb_sheet sheet, fb_layout layout)
{
    fb_require(sheet.text || !layout.transpose, "points from memory cannot be transposed");
    reading r = {.layout = layout, .missing = fb_split_list(layout.missing)};
    r.plan = fb_assign_columns(sheet, layout);
    sheet = fb_split_rows(sheet, PTRDIFF_MAX);
    r.sheet = sheet;
    r.plan = fb_interpret_columns(sheet, layout, r.plan);
    r.data = empty_data(sheet, &r.plan);
    for (int i = 0; i < sheet.count && r.regular.count == 0; i++) {
        r.regular = sheet.row[i].count == sheet.width ? sheet.row[i] : r.regular;
    }
    if (sheet.text) {
        fb_check_lines(sheet, layout, &r.plan);
    }
    for (int i = 0; i < sheet.count; i++) {
        r.row = sheet.row[i];
        if (accept_row(&r)) {
            add_point(&r);
        }
    }
    fb_require(r.data.X.n > 0, "%s: no valid rows", sheet.name);
    fb_require(!r.unclear || r.comma,
               "%s:%d: a comma here may mark decimals or thousands; write the number without it",
               sheet.name, r.unclear);
    fb_require(!r.comma || !r.point,
               "%s:%d: a decimal comma, though line %d has a point; use one of them throughout",
               sheet.name, r.comma, r.point);
    if (r.unclear && !r.sure_comma) {
        fb_note("%s:%d: took a comma before three digits to mark decimals, as in the angles; if "
                "it marks thousands, remove it",
                sheet.name, r.unclear);
    }
    if (r.data.skipped > 0) {
        fb_note("%s: skipped %d invalid row(s)", sheet.name, r.data.skipped);
    }
    if (r.data.X.c && !layout.box) {
        scale_weights(&r);
    }
    if (r.stretched) {
        fb_note_stretched(sheet, layout, &r.plan, r.stretched);
    }
    if (sheet.text) {
        fb_check_angles(sheet, layout, &r.plan, r.widest);
        fb_check_minutes(sheet, &r.plan);
        fb_check_values(sheet.name, r.data.X.n, r.data.value, r.data.line);
        r.data.lines_read = fb_account_for_lines(sheet, r.data.skipped);
        r.data.columns_read = fb_account_for_columns(sheet, &r.plan);
    }
    return r.data;
}

static const char *name_for(const char *path)
{
    return strcmp(path, "-") == 0 ? "standard input" : path;
}

fb_data fb_read_file(const char *path, fb_layout layout)
{
    const char *name = name_for(path);
    return fb_read_points(fb_find_table(name, fb_read_text(path, name), layout), layout);
}

static bool same_cells(fb_row a, fb_row b)
{
    bool same = a.count == b.count;
    for (int j = 0; same && j < a.count; j++) {
        same = strcmp(a.cell[j], b.cell[j]) == 0;
    }
    return same;
}

static void find_unaided(void *argument)
{
    fb_sheet *sheet = argument;
    *sheet = fb_find_table(sheet->name, sheet->text, (fb_layout){0});
}

static fb_layout layout_by_header(fb_row header, fb_layout layout, fb_data first)
{
    const fb_name *names = fb_parse_names(header);
    const fb_found own = fb_find_coordinates(header.count, names, layout.box);
    if (own.count == 0 || same_cells(header, first.header)) {
        return layout;
    }
    const fb_row name = {.count = 1, .cell = header.cell + own.column[0]};
    const bool same_name = fb_find_columns(first.header, name).column[0] != FB_ABSENT;
    return (fb_layout){.units = same_name ? layout.units : NULL,
                       .value = layout.value,
                       .missing = layout.missing,
                       .keep = layout.keep,
                       .skip_invalid = layout.skip_invalid,
                       .box = layout.box};
}

fb_data fb_read_second_file(const char *path, fb_layout layout, fb_data first)
{
    const char *name = name_for(path), *text = fb_read_text(path, name);
    fb_sheet sheet = {.name = name, .text = text};
    if (fb_try(find_unaided, &sheet) == FB_OK) {
        layout = layout_by_header(sheet.header, layout, first);
    }
    if (layout.first_line > 1) {
        fb_note("%s: read from line %d on, like the first file", name, layout.first_line);
    }
    sheet = fb_find_table(name, text, layout);
    if (sheet.width != first.width || !same_cells(sheet.header, first.header)) {
        if (layout.value && fb_is_whole(layout.value)) {
            const fb_found value = fb_find_columns(first.header, fb_split_list(layout.value));
            const char *called = fb_cell(first.header, value.column[0]);
            layout.value = *called ? called : "value";
        }
        layout.weight = NULL;
    }
    layout.optional_value = true;
    layout.ignore_weights = true;
    const fb_data second = fb_read_points(sheet, layout);
    fb_require(second.X.d == first.X.d, "%s: its points have %d coordinates, not %d",
               second.name, second.X.d, first.X.d);
    return second;
}
