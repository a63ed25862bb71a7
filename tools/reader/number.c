/* The one grammar of numbers and angles. It reports what a cell says and no more: whether an
   S is allowed there depends on the column, and whether a comma could part thousands on the
   file.

   A number may have a decimal comma, Fortran's exponent letter, or a degree sign. An angle
   has up to three parts (degrees or hours, minutes, seconds), each with an optional mark, and
   a hemisphere first or last. Only the last part may have a fraction. Minutes and seconds
   have two digits at most, and reach 60 only by rounding. */
#include "reader/number.h"
#include "support/memory.h"
#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const char digits[] = "0123456789";

static bool parse_span(const char *cell, size_t length, double *x)
{
    char plain[128], *end = NULL;
    if (length == 0 || length >= sizeof plain || cell[0] == ',' || cell[length - 1] == ',') {
        return false;
    }
    for (size_t i = 0; i < length; i++) {
        plain[i] = cell[i];
        if (cell[i] == ',') {
            plain[i] = '.';
        } else if (cell[i] == 'd' || cell[i] == 'D') {
            plain[i] = 'e';
        }
    }
    plain[length] = '\0';
    *x = strtod(plain, &end);
    const bool decimal = !strpbrk(plain, "xX("); /* strtod would take 0x1F and nan(1) */
    return decimal && end > plain && (!*end || strcmp(end, "°") == 0);
}

bool fb_parse_number(const char *cell, double *x)
{
    return parse_span(cell, strlen(cell), x);
}

bool fb_is_whole(const char *cell)
{
    cell += *cell == '-' || *cell == '+';
    return *cell && !cell[strspn(cell, digits)];
}

/* Of two marks that begin alike, the longer stands first. */
static const struct {
    int part;
    enum fb_unit unit;
    const char *text[8]; /* ended by NULL */
} marks[] = {
    {0, FB_DEGREES, {"°", "\u00BA", "\u02DA", "deg", "d"}},
    {0, FB_HOURS, {"h"}},
    {0, FB_NO_UNIT, {":", "-"}},
    {1, FB_MINUTES, {"'", "\u2032", "\u2019", "\u00B4", "m", ":", "-"}},
    {2, FB_SECONDS, {"\"", "\u2033", "\u201D"}},
    {2, FB_SECONDS, {"''", "\u2032\u2032", "\u2019\u2019", "\u00B4\u00B4"}},
};

/* The unit of the mark that follows this part, if one does. Moves past it. */
static enum fb_unit take_mark(const char **at, int part)
{
    *at += strspn(*at, " ");
    for (int j = 0; j < FB_COUNT(marks); j++) {
        for (const char *const *mark = marks[j].text; *mark; mark++) {
            if (marks[j].part == part && strncmp(*at, *mark, strlen(*mark)) == 0) {
                *at += strlen(*mark);
                *at += strspn(*at, " ");
                return marks[j].unit;
            }
        }
    }
    return FB_NO_UNIT;
}

/* We know O only in order to refuse it: it is the German Ost and the French ouest. */
static char take_letter(const char **at)
{
    static const char *const words[] = {"North", "South", "East", "West", "O"};
    for (int j = 0; j < FB_COUNT(words); j++) {
        if (toupper((unsigned char)**at) == *words[j]) {
            const size_t length = strlen(words[j]);
            *at += strncasecmp(*at, words[j], length) == 0 ? length : 1;
            *at += strncasecmp(*at, "ern", strlen("ern")) == 0 ? strlen("ern") : 0;
            *at += strspn(*at, " ");
            return *words[j];
        }
    }
    return 0;
}

char fb_hemisphere(const char *cell)
{
    const char letter = take_letter(&cell);
    return *cell ? '\0' : letter;
}

bool fb_parse_angle(const char *cell, fb_angle_cell *angle)
{
    *angle = (fb_angle_cell){.unit = strstr(cell, "°") ? FB_DEGREES : FB_NO_UNIT};
    if (fb_parse_number(cell, &angle->size)) {
        return true;
    }
    const char *at = cell;
    *angle = (fb_angle_cell){.letter = take_letter(&at)};
    const double sign = *at == '-' ? -1 : 1;
    at += *at == '-' || *at == '+';
    int parts = 0;
    static const double in_a_degree[] = {1, 60, 3600};
    for (bool whole = true; whole && parts < 3 && isdigit((unsigned char)*at); parts++) {
        const size_t length = strspn(at, "0123456789.,"), before_point = strspn(at, digits);
        double x = 0;
        if (!parse_span(at, length, &x) || (parts > 0 && (x > 60 || before_point > 2))) {
            return false;
        }
        angle->size += x / in_a_degree[parts];
        whole = length == before_point;
        at += length;
        const enum fb_unit unit = take_mark(&at, parts);
        if (parts == 0) {
            angle->unit = unit;
        }
    }
    if (parts == 3 && *at == 's' && strchr(cell, 'm')) { /* seconds, and not south */
        at += 1 + strspn(at + 1, " ");
    }
    if (!angle->letter) {
        angle->letter = take_letter(&at);
    }
    angle->size *= sign;
    angle->in_parts = parts > 1;
    const bool marked = angle->unit || angle->letter || angle->in_parts;
    const bool dashed = parts > 0 && strchr(cell + 1, '-'); /* a date, if it has no letter */
    return parts > 0 && marked && (angle->letter || !dashed) && !*at;
}

bool fb_is_datum(const char *cell)
{
    static const char *const absent[] = {"NA", "N/A", "n/a", "#N/A",
                                         "NULL", "null", "None", "?"};
    for (int j = 0; j < FB_COUNT(absent); j++) {
        if (strcmp(cell, absent[j]) == 0) {
            return true;
        }
    }
    const bool numbered_name =
        isalpha((unsigned char)*cell) && fb_is_whole(cell + 1); /* w1 */
    return !numbered_name && fb_parse_angle(cell, &(fb_angle_cell){0});
}
