#include "reader/columns.h"
#include "support/error.h"
#include "support/memory.h"
#include "support/report.h"
#include <math.h>
#include <string.h>
#include <strings.h>

const char *fb_column_title(fb_sheet sheet, int j)
{
    const char *name = fb_cell(sheet.header, j);
    return fb_text("column %d%s%s", j + 1, *name ? " " : "", *name ? fb_quote(name) : "");
}

static bool is_among(const fb_found *found, int j)
{
    for (int k = 0; k < found->count; k++) {
        if (found->column[k] == j) {
            return true;
        }
    }
    return false;
}

static void require_no_rivals(fb_sheet sheet, fb_layout layout, const fb_found *found)
{
    fb_require(found->rivals[0] == found->rivals[1], "%s:%d: columns %d and %d are both %s%s",
               sheet.name, sheet.header.start.line, found->rivals[0] + 1,
               found->rivals[1] + 1, fb_quote(fb_cell(sheet.header, found->rivals[0])),
               fb_advice(layout, "; choose by number"));
}

/* The columns of a list. One that is absent is an error, unless the option is NULL. */
static fb_found choose(fb_sheet sheet, fb_layout layout, fb_row list, const char *option)
{
    fb_found found = fb_find_columns(sheet.header, list);
    require_no_rivals(sheet, layout, &found);
    int width = sheet.width;
    for (int i = 0; i < sheet.count; i++) {
        width = sheet.row[i].count > width ? sheet.row[i].count : width;
    }
    const fb_row shown = sheet.header.count ? sheet.header : sheet.row[0];
    for (int k = 0; k < found.count; k++) {
        found.column[k] = found.column[k] < width ? found.column[k] : FB_ABSENT;
        fb_require(!option || found.column[k] != FB_ABSENT,
                   "%s: no column is %s %s; give %s a name, or a number from 1 to %d%s%s",
                   sheet.name, fb_is_whole(list.cell[k]) ? "numbered" : "named",
                   fb_quote(list.cell[k]), option, width, sheet.text ? ", for " : "",
                   sheet.text ? fb_quote(shown.start.text) : "");
    }
    return found;
}

static int choose_one(fb_sheet sheet, fb_layout layout, const char *name, const char *option)
{
    const fb_row list = {.count = 1, .cell = &name};
    return name ? choose(sheet, layout, list, option).column[0] : FB_ABSENT;
}

fb_plan fb_assign_columns(fb_sheet sheet, fb_layout layout)
{
    fb_plan plan = {0};
    const char *needed_by = layout.optional_value ? NULL : "--value";
    plan.value = choose_one(sheet, layout, layout.value, needed_by);
    plan.weight = choose_one(sheet, layout, layout.weight, "--weight");
    plan.kept = choose(sheet, layout, fb_split_list(layout.keep), "--keep");
    fb_require(plan.kept.count <= FB_MOST_COORDINATES, "--keep takes at most %d columns",
               FB_MOST_COORDINATES);
    fb_found *found = &plan.coordinates;
    *found = choose(sheet, layout, fb_split_list(layout.columns), "--columns");
    fb_found given = {.count = 2, .column = {plan.value, plan.weight}};
    fb_require(plan.value == FB_ABSENT || plan.value != plan.weight,
               "%s: %s cannot be both the value and the weight", sheet.name,
               fb_column_title(sheet, plan.value));
    for (int k = 0; k < found->count; k++) {
        const int j = found->column[k];
        fb_found earlier = *found;
        earlier.count = k;
        fb_require(!is_among(&given, j) && !is_among(&earlier, j),
                   "%s: %s is given two roles; a coordinate can have no other", sheet.name,
                   fb_column_title(sheet, j));
    }
    if (!layout.weight) {
        const int j = choose_one(sheet, layout, "weight", NULL);
        plan.weight = j == plan.value || is_among(found, j) ? FB_ABSENT : j;
    }
    fb_name *names = fb_parse_names(sheet.header);
    const fb_found all = fb_find_coordinates(sheet.header.count, names, layout.box);
    const bool vectors = layout.as && strcmp(layout.as, "cartesian") == 0;
    for (int j = 0; j < sheet.header.count; j++) {
        const bool angle = names[j].role < FB_LETTERED_AXIS;
        const bool passed_over = layout.columns ? !is_among(found, j) : vectors && angle;
        if (is_among(&given, j) || passed_over) {
            names[j].role = FB_NO_ROLE;
        }
    }
    fb_found named = fb_find_coordinates(sheet.header.count, names, layout.box);
    if (named.form == FB_CARTESIAN && all.form == FB_CARTESIAN && named.count < all.count) {
        named.form = FB_NO_FORM;
    }
    if (layout.columns) {
        if (named.count == found->count && named.form != FB_CARTESIAN && !layout.as) {
            *found = named;
        } else if (named.count == found->count) {
            found->form = named.form;
        }
    } else if (named.count > 0) {
        require_no_rivals(sheet, layout, &named);
        *found = named;
    } else {
        const int unused = choose_one(sheet, layout, "value", NULL);
        plan.by_position = true;
        for (int j = 0; j < sheet.width && found->count <= FB_MOST_COORDINATES; j++) {
            const bool words = sheet.text && !fb_is_datum(fb_cell(sheet.row[0], j));
            const bool label = words && is_among(&plan.kept, j);
            if (j != plan.value && j != plan.weight && j != unused && !label) {
                found->column[found->count++] = j;
            }
        }
    }
    fb_require(found->count <= FB_MOST_COORDINATES, "%s: more than %d coordinates%s",
               sheet.name, FB_MOST_COORDINATES,
               fb_advice(layout, "; if each column is a point, add --transpose"));
    return plan;
}

static const double most_defect = 2e-3;
typedef struct {
    double defect; /* infinite if there is no vector to judge */
    const fb_row *first_bad;
} trial;

static trial try_vectors(fb_sheet sheet, const int *column, int d)
{
    trial result = {.defect = INFINITY, .first_bad = sheet.row};
    double worst = -1;
    for (const fb_row *row = sheet.row; d >= 2 && row < sheet.row + sheet.count; row++) {
        double square = 0, x = 0;
        for (int k = 0; k < d; k++) {
            square += fb_cell_number(*row, column[k], &x) ? x * x : NAN;
        }
        if (isnormal(square)) {
            worst = fmax(worst, fabs(square - 1));
            result = (trial){.defect = worst, .first_bad = row};
        }
        if (worst > most_defect) {
            break;
        }
    }
    return result;
}

static void require_unit_vectors(fb_sheet sheet, fb_layout layout, fb_plan *plan)
{
    fb_found *found = &plan->coordinates;
    const trial all = try_vectors(sheet, found->column, found->count);
    const trial shorter = try_vectors(sheet, found->column, found->count - 1);
    if (plan->by_position && plan->weight == FB_ABSENT && shorter.defect <= most_defect) {
        const int last = found->column[found->count - 1];
        int positive = 0, numbers = 0;
        for (int i = 0; i < sheet.count; i++) {
            double x = 0;
            numbers += fb_cell_number(sheet.row[i], last, &x) && isfinite(x);
            positive += x > 0;
        }
        if (2 * positive > numbers && shorter.defect <= 10 * all.defect + 1e-15) {
            plan->weight = last;
            found->count--;
            return;
        }
    }
    fb_require(all.defect <= most_defect,
               "%s:%d: not a unit vector, and no header names the coordinates%s%s%s%s",
               sheet.name, all.first_bad->start.line, sheet.text ? ", in " : "",
               sheet.text ? fb_quote(all.first_bad->start.text) : "",
               fb_advice(layout, ". Say what they are, as in --columns 2,3 --as latlon (or "
                                 "cartesian, polar, degrees, radians)"),
               fb_advice(layout, sheet.width > sheet.count
                                     ? "; if each column is a point, add --transpose"
                                     : ""));
}

typedef struct {
    const char *name;
    enum fb_form form;
    int count; /* of columns; 0 for any */
    enum fb_unit unit;
} form_option;

static const form_option forms[] = {{"cartesian", FB_CARTESIAN, 0, FB_NO_UNIT},
                                    {"latlon", FB_LATLON, 2, FB_NO_UNIT},
                                    {"polar", FB_POLAR, 2, FB_NO_UNIT},
                                    {"degrees", FB_CIRCLE, 1, FB_DEGREES},
                                    {"radians", FB_CIRCLE, 1, FB_RADIANS}};

static form_option look_up(const char *word) /* all zero if there is no such word */
{
    for (int j = 0; word && j < FB_COUNT(forms); j++) {
        if (strcmp(word, forms[j].name) == 0) {
            return forms[j];
        }
    }
    return (form_option){0};
}

static form_option form_asked(fb_layout layout)
{
    form_option as = look_up(layout.as);
    const enum fb_unit unit = look_up(layout.units).unit;
    fb_require(!layout.as || as.form,
               "--as takes cartesian, latlon, polar, degrees or radians, not %s",
               fb_quote(layout.as));
    fb_require(!layout.units || unit, "--units takes degrees or radians, not %s",
               fb_quote(layout.units));
    fb_require(!unit || !as.unit || unit == as.unit, "--as %s conflicts with --units %s",
               layout.as, layout.units);
    as.unit = unit ? unit : as.unit;
    return as;
}

static fb_name name_of(fb_sheet sheet, int j)
{
    const char *unit = fb_cell(sheet.units, j);
    return fb_parse_name(fb_text("%s (%s)", fb_cell(sheet.header, j), unit));
}

static fb_angle_column angle_in(fb_sheet sheet, fb_layout layout, int j, const char *letters)
{
    const fb_name name = name_of(sheet, j);
    const enum fb_unit asked = form_asked(layout).unit;
    const bool known = name.unit <= FB_HOURS;
    fb_require(asked || known, "%s: %s is not in degrees or radians, by its name%s",
               sheet.name, fb_column_title(sheet, j),
               fb_advice(layout, "; if it is, say which with --units"));
    fb_require(name.toward != 'O' || !*letters,
               "%s: in %s, O may mean east or west; write E or W", sheet.name,
               fb_column_title(sheet, j));
    if (asked && name.unit && known && asked != name.unit) {
        fb_note("%s: read %s in %s, as asked, though the file names another unit", sheet.name,
                fb_column_title(sheet, j), asked == FB_DEGREES ? "degrees" : "radians");
    }
    return (fb_angle_column){.unit = asked ? asked : name.unit,
                             .reversed = *letters && name.toward == letters[1],
                             .ascension = name.role == FB_ASCENSION,
                             .letters = letters,
                             .minutes = FB_ABSENT,
                             .seconds = FB_ABSENT,
                             .hemisphere = FB_ABSENT};
}

static bool belongs(fb_sheet sheet, const fb_plan *plan, int k, int j, bool in_place)
{
    if (j == plan->value || j == plan->weight || is_among(&plan->coordinates, j)) {
        return false;
    }
    const fb_name own = name_of(sheet, plan->coordinates.column[k]), name = name_of(sheet, j);
    if (name.role) {
        return name.role == own.role && !name.strange_after &&
               name.strange_before == own.strange_before;
    }
    return in_place && !name.strange_before;
}

static int find_part(fb_sheet sheet, const fb_plan *plan, int k, enum fb_unit unit, int after)
{
    for (int j = 0; j < sheet.header.count; j++) {
        const fb_name name = fb_parse_name(fb_cell(sheet.header, j));
        const bool short_seconds = unit == FB_SECONDS && name.toward == 'S'; /* lat_s */
        if ((name.unit == unit || (short_seconds && j == after + 1)) &&
            belongs(sheet, plan, k, j, j == after + 1)) {
            return j;
        }
    }
    return FB_ABSENT;
}

static void find_minutes(fb_sheet sheet, fb_plan *plan)
{
    const int *column = plan->coordinates.column;
    int minutes[2], whole = 0;
    for (int k = 0; k < 2; k++) {
        minutes[k] = find_part(sheet, plan, k, FB_MINUTES, column[k]);
        if (minutes[k] == FB_ABSENT) {
            return;
        }
        for (int i = 0; i < sheet.count; i++) {
            double x = 0;
            whole += fb_cell_number(sheet.row[i], column[k], &x) && x == floor(x);
        }
    }
    bool maximum = false;
    for (int j = 0; j < sheet.header.count; j++) {
        const char *name = sheet.header.cell[j];
        const bool of_an_angle = fb_parse_name(name).role || strlen(name) == strlen("max") ||
                                 strncasecmp(name, "latmax", strlen("latmax")) == 0;
        const bool named = strstr(name, "max") || strstr(name, "Max") || strstr(name, "MAX");
        maximum |= of_an_angle && named;
    }
    for (int k = 0; k < 2 && !maximum && whole > sheet.count; k++) {
        plan->angle[k].minutes = minutes[k];
        plan->angle[k].seconds = find_part(sheet, plan, k, FB_SECONDS, minutes[k]);
    }
}

static void find_hemisphere(fb_sheet sheet, fb_plan *plan, int k)
{
    fb_angle_column *angle = plan->angle + k;
    const int own = plan->coordinates.column[k];
    int stranger = FB_ABSENT;
    for (int j = 0; *angle->letters && j < sheet.width; j++) {
        const fb_name name = name_of(sheet, j);
        const bool named = name.unit == FB_LETTERS && name.role && belongs(sheet, plan, k, j, false);
        int forwards = 0, backwards = 0, minus_signs = 0;
        for (int i = 0; i < sheet.count && 2 * (i - forwards - backwards) <= sheet.count; i++) {
            const char *cell = fb_cell(sheet.row[i], j);
            const char letter = fb_hemisphere(cell);
            forwards += letter == angle->letters[0] || (named && strcmp(cell, "+") == 0);
            backwards += letter == angle->letters[1] || (named && strcmp(cell, "-") == 0);
            backwards += letter == 'O' && k == 1; /* so that its row is refused */
            minus_signs += *fb_cell(sheet.row[i], own) == '-';
        }
        if (2 * (forwards + backwards) <= sheet.count) {
            continue;
        }
        const bool in_place = j == own + 1 || j == own - 1 || *fb_cell(sheet.header, j);
        if (belongs(sheet, plan, k, j, in_place)) {
            angle->hemisphere = j;
            return;
        }
        stranger = backwards > 0 && minus_signs == 0 ? j : stranger;
    }
    if (stranger != FB_ABSENT) {
        fb_note("%s: %s was not used; if it holds the hemispheres of %s, call it %s",
                sheet.name, fb_column_title(sheet, stranger), fb_column_title(sheet, own),
                angle->letters);
    }
}

fb_plan fb_interpret_columns(fb_sheet sheet, fb_layout layout, fb_plan plan)
{
    const form_option as = form_asked(layout);
    fb_found *found = &plan.coordinates;
    if (layout.box) {
        found->form = FB_CARTESIAN;
    } else if (as.form) {
        found->form = as.form;
    } else if (!found->form) {
        require_unit_vectors(sheet, layout, &plan);
        found->form = FB_CARTESIAN;
    }
    const bool angles = found->form != FB_CARTESIAN;
    const int least = layout.box ? 1 : 2;
    const char *advice = fb_advice(layout, "; choose with --columns");
    fb_require(angles || found->count >= least, "%s: a vector needs %d column(s) or more%s",
               sheet.name, least, advice);
    fb_require(!angles || !as.form || found->count == as.count,
               "%s: --as %s needs %d column(s), not %d%s", sheet.name, as.name, as.count,
               found->count, advice);
    fb_require(angles || layout.box || !layout.units,
               "%s: --units is for angles, but these coordinates are vectors; see --as",
               sheet.name);
    const char *first_letters = found->form == FB_LATLON ? "NS" : "";
    for (int k = 0; angles && k < found->count; k++) {
        plan.angle[k] = angle_in(sheet, layout, found->column[k], k == 0 ? first_letters : "EW");
        find_hemisphere(sheet, &plan, k);
    }
    if (angles && found->count == 2) {
        find_minutes(sheet, &plan);
    }
    plan.weight = layout.ignore_weights ? FB_ABSENT : plan.weight;
    return plan;
}
