#include "reader/names.h"
#include "support/memory.h"
#include <ctype.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

typedef struct {
    const char *spellings; /* each between blanks */
    enum fb_role role;
    int axis;
    enum fb_unit unit;
    char toward;
    int sign;
    bool dash; /* the sign was a dash, which may be mere punctuation */
} meaning;

static const meaning vocabulary[] = {
    {" lat lats latitude latitudes latitud latitudine glat xlat ", .role = FB_LATITUDE},
    {" lon lons lng long longitude longitudes longitud longitudine ", .role = FB_LONGITUDE},
    {" glon xlong ", .role = FB_LONGITUDE},
    {" colat colatitude zenith ", .role = FB_COLATITUDE},
    {" dec de decl declination dej2000 decj2000 dedeg ", .role = FB_DECLINATION},
    {" ra ascension raj2000 radeg ", .role = FB_ASCENSION},
    {" el elev elevation alt altitude ", .role = FB_ELEVATION},
    {" az azi azim azimuth ", .role = FB_AZIMUTH},
    {" x ", .role = FB_LETTERED_AXIS, .axis = 0},
    {" y ", .role = FB_LETTERED_AXIS, .axis = 1},
    {" z ", .role = FB_LETTERED_AXIS, .axis = 2},
    {" latd latdd latdeg ", .role = FB_LATITUDE, .unit = FB_DEGREES},
    {" lond londd londeg longd longdd longdeg ", .role = FB_LONGITUDE, .unit = FB_DEGREES},
    {" latrad ", .role = FB_LATITUDE, .unit = FB_RADIANS},
    {" lonrad longrad ", .role = FB_LONGITUDE, .unit = FB_RADIANS},
    {" latmin ", .role = FB_LATITUDE, .unit = FB_MINUTES},
    {" lonmin longmin ", .role = FB_LONGITUDE, .unit = FB_MINUTES},
    {" latsec ", .role = FB_LATITUDE, .unit = FB_SECONDS},
    {" lonsec longsec ", .role = FB_LONGITUDE, .unit = FB_SECONDS},
    {" d dd deg degs degree degrees grad grados ", .unit = FB_DEGREES},
    {" rad rads radian radians radiant radianes ", .unit = FB_RADIANS},
    {" h hh hr hrs hour hours hms ", .unit = FB_HOURS},
    {" m mm min mins minute minutes minuten minutos arcmin ", .unit = FB_MINUTES},
    {" ss sec secs second seconds sekunden segundos arcsec ", .unit = FB_SECONDS},
    {" ns ew eo hem hemi hemisphere dir direction ref sign ", .unit = FB_LETTERS},
    {" gon grads gradians mas mrad km e7 ddmm dddmm ddmmss sin cos ", .unit = FB_OTHER_UNIT},
    {" n north northward nord norte degn ", .toward = 'N'},
    {" s south southward sud sur ", .toward = 'S'},
    {" e east eastward ost est este dege ", .toward = 'E'},
    {" w west westward westwards ouest oeste ovest degw ", .toward = 'W'},
    {" o ", .toward = 'O'},
    {" pos positive plus ", .sign = 1},
    {" neg negative minus ", .sign = -1},
    {" decimal dms in gps wgs 84 wgs84 nad83 icrs j2000 right angle solar ", .role = FB_NO_ROLE},
};

static int word_length(const unsigned char *word)
{
    int n = 1;
    if (strncasecmp((const char *)word, "co-lat", 6) == 0 ||
        strncasecmp((const char *)word, "colat", 5) == 0) {
        n = 5;
    }
    for (; isalnum(word[n]); n++) {
        const bool after_small = islower(word[n - 1]);
        const bool after_capitals = n > 1 && islower(word[n + 1]) && islower(word[n + 2]);
        if (isupper(word[n]) && (after_small || after_capitals)) {
            break;
        }
    }
    return n;
}

/* The meaning of a word; its spellings are NULL if it is unknown. */
static meaning look_up(const char *word, int length)
{
    char key[16] = " ";
    if (length + 3 > (int)sizeof key) {
        return (meaning){0};
    }
    int end = 1;
    for (int i = 0; i < length; i++) {
        if (word[i] != '-') {
            key[end++] = (char)tolower((unsigned char)word[i]);
        }
    }
    if (key[1] == 'x' && length <= 5 && fb_is_whole(key + 2)) {
        const int axis = (int)strtol(key + 2, NULL, 10);
        return (meaning){.spellings = "", .role = FB_NUMBERED_AXIS, .axis = axis};
    }
    key[end] = ' ';
    for (int j = 0; j < FB_COUNT(vocabulary); j++) {
        if (strstr(vocabulary[j].spellings, key)) {
            return vocabulary[j];
        }
    }
    return (meaning){0};
}

typedef struct {
    char last, paired; /* directions: the latest, and that of the latest sign */
    int sign; /* the latest, or 0 */
    bool dash; /* it was a dash */
    bool waiting; /* for a direction to follow that sign */
    bool forwards, backwards; /* whether north or east was named; south or west */
} bearing;

static void add_to_bearing(bearing *b, meaning word)
{
    if (word.sign) {
        b->sign = word.sign;
        b->dash = word.dash;
        b->paired = b->last;
        b->waiting = true;
    } else if (word.toward) {
        b->last = word.toward;
        b->forwards |= strchr("NE", word.toward) != NULL;
        b->backwards |= strchr("SW", word.toward) != NULL;
        if (b->waiting) {
            b->paired = word.toward;
        }
        b->waiting = false;
    }
}

static char direction_of(bearing b)
{
    static const char directions[] = "NSEWO", opposites[] = "SNWEO";
    if (b.dash && !b.backwards) {
        return b.last;
    }
    if (b.paired && b.sign < 0) {
        return opposites[strchr(directions, b.paired) - directions];
    }
    if (b.paired) {
        return b.paired;
    }
    return b.forwards && b.backwards ? '\0' : b.last;
}

static int sign_at(const char *cell, const char *at, bool in_remark)
{
    const unsigned char before = at > cell ? (unsigned char)at[-1] : ' ';
    const unsigned char after = (unsigned char)at[1];
    if (strstr(cell, "+/-") || (isdigit(after) && *at != '<' && *at != '>')) {
        return 0;
    }
    if (*at == '+' || *at == '>') {
        return 1;
    }
    const int words = (isalnum(before) != 0) + (isalnum(after) != 0);
    const bool minus = *at == '-' && (words == 1 || (words == 0 && in_remark));
    return minus || *at == '<' ? -1 : 0;
}

static bool is_geographic(enum fb_role role)
{
    return role == FB_LATITUDE || role == FB_LONGITUDE;
}

static bool yields(enum fb_role role)
{
    return role == FB_DECLINATION || role == FB_LETTERED_AXIS;
}

fb_name fb_parse_name(const char *cell)
{
    fb_name name = {0};
    const char *remark = cell + strcspn(cell, "([");
    bearing way = {0};
    bool after_minutes = false;
    for (const char *at = cell; *at;) {
        const unsigned char first = (unsigned char)*at;
        const int length = isalnum(first) ? word_length((const unsigned char *)at) : 1;
        const bool outside = at < remark;
        if (isalnum(first)) {
            meaning word = look_up(at, length);
            if (word.toward == 'S' && length == 1 && (after_minutes || name.role == FB_ASCENSION)) {
                word = (meaning){.spellings = "", .unit = FB_SECONDS};
            }
            after_minutes = word.unit == FB_MINUTES;
            if (is_geographic(name.role) && yields(word.role)) {
                word.role = FB_NO_ROLE;
            } else if (outside && is_geographic(word.role) && yields(name.role)) {
                name.role = FB_NO_ROLE;
            }
            const bool gives_role = outside && word.role && !name.role;
            if (gives_role) {
                name.role = word.role;
                name.axis = word.axis;
            } else if (outside && (word.role || !word.spellings)) {
                name.strange_after |= name.role != FB_NO_ROLE;
                name.strange_before |= name.role == FB_NO_ROLE;
            }
            name.extras += outside && !gives_role && word.unit != FB_DEGREES;
            const bool doubtful = outside && name.strange_before && !name.role;
            const bool sure_unit = word.unit == FB_DEGREES || word.unit == FB_RADIANS;
            if (!name.unit && (sure_unit || !doubtful) && (outside || word.unit != FB_LETTERS)) {
                name.unit = word.unit;
            }
            if (!doubtful) {
                add_to_bearing(&way, word);
            }
        } else {
            if (strncmp(at, "°", strlen("°")) == 0 && !name.unit) {
                name.unit = FB_DEGREES;
            } else if (first > SCHAR_MAX && outside) {
                name.extras++; /* a letter of another alphabet */
            } else if (strchr(",;/)]", first)) {
                way.waiting = false;
            } else {
                const bool signs_a_letter = at == remark + 1 && at[1] && !isalpha((unsigned char)at[2]);
                const meaning mark = {.sign = sign_at(cell, at, !outside),
                                      .dash = first == '-' && !signs_a_letter};
                add_to_bearing(&way, mark);
            }
        }
        at += length;
    }
    name.toward = direction_of(way);
    return name;
}

enum { FOR_A_PART = 10, FOR_A_STRANGER = 100, UNFIT = INT_MAX };

static int penalty(fb_name name)
{
    const bool axis = name.role == FB_LETTERED_AXIS || name.role == FB_NUMBERED_AXIS;
    if (name.strange_after || (axis && name.extras > 0)) {
        return UNFIT;
    }
    const bool part = !axis && name.unit >= FB_MINUTES;
    return name.extras + (part ? FOR_A_PART : 0) + (name.strange_before ? FOR_A_STRANGER : 0);
}

/* Append the best column for this role, if one has a penalty below the limit. */
static bool append(fb_found *found, int count, const fb_name *names, fb_name role, int limit)
{
    int best = -1, rival = -1;
    for (int j = 0; j < count; j++) {
        if (names[j].role != role.role || names[j].axis != role.axis) {
            continue;
        }
        if (penalty(names[j]) < limit) {
            limit = penalty(names[j]);
            best = j;
            rival = -1;
        } else if (penalty(names[j]) == limit) {
            rival = j;
        }
    }
    if (best >= 0 && rival >= 0) {
        found->rivals[0] = best;
        found->rivals[1] = rival;
    }
    if (best >= 0) {
        found->column[found->count++] = best;
    }
    return best >= 0;
}

static fb_found find_axes(int count, const fb_name *names)
{
    static const fb_name starts[] = {{.role = FB_NUMBERED_AXIS, .axis = 1},
                                     {.role = FB_NUMBERED_AXIS, .axis = 0},
                                     {.role = FB_LETTERED_AXIS, .axis = 0}};
    fb_found longest = {0};
    for (int s = 0; s < FB_COUNT(starts); s++) {
        fb_found run = {.form = FB_CARTESIAN};
        fb_name next = starts[s];
        while (run.count <= FB_MOST_COORDINATES && append(&run, count, names, next, UNFIT)) {
            next.axis++;
        }
        if (run.count > longest.count) {
            longest = run;
        }
    }
    return longest;
}

static const struct {
    enum fb_role first, second;
    enum fb_form form;
    int limit;
} pairs[] = {{FB_LATITUDE, FB_LONGITUDE, FB_LATLON, FOR_A_STRANGER},
             {FB_COLATITUDE, FB_LONGITUDE, FB_POLAR, FOR_A_STRANGER},
             {FB_DECLINATION, FB_ASCENSION, FB_LATLON, FOR_A_STRANGER},
             {FB_LATITUDE, FB_LONGITUDE, FB_LATLON, UNFIT},
             {FB_COLATITUDE, FB_AZIMUTH, FB_POLAR, FOR_A_STRANGER},
             {FB_ELEVATION, FB_AZIMUTH, FB_LATLON, FOR_A_STRANGER}};

fb_found fb_find_coordinates(int count, const fb_name *names, bool box)
{
    const fb_found axes = find_axes(count, names);
    const int tried = box || axes.count >= 3 ? 1 : FB_COUNT(pairs);
    for (int p = 0; p < tried; p++) {
        fb_found pair = {.form = pairs[p].form};
        if (append(&pair, count, names, (fb_name){.role = pairs[p].first}, pairs[p].limit) &&
            append(&pair, count, names, (fb_name){.role = pairs[p].second}, pairs[p].limit)) {
            return pair;
        }
    }
    return axes.count >= (box ? 1 : 2) ? axes : (fb_found){0};
}

fb_name *fb_parse_names(fb_row header)
{
    fb_name *names = FB_NEW(fb_name, header.count);
    for (int j = 0; j < header.count; j++) {
        names[j] = fb_parse_name(fb_cell(header, j));
    }
    return names;
}

enum fit { NO_FIT, WITH_A_UNIT, IN_ANY_CASE, EXACTLY };

static enum fit fit(const char *cell, const char *name)
{
    const size_t length = strlen(name);
    if (length == 0 || strncasecmp(cell, name, length) != 0) {
        return NO_FIT;
    }
    if (!cell[length]) {
        return strcmp(cell, name) == 0 ? EXACTLY : IN_ANY_CASE;
    }
    const char *rest = cell + length + strspn(cell + length, " _\n");
    const bool unit = strchr("([", *rest) || strcasecmp(rest, "deg") == 0 ||
                      strcasecmp(rest, "degrees") == 0;
    return unit ? WITH_A_UNIT : NO_FIT;
}

fb_found fb_find_columns(fb_row header, fb_row list)
{
    fb_found found = {0};
    for (; found.count < list.count && found.count <= FB_MOST_COORDINATES; found.count++) {
        const char *name = list.cell[found.count];
        const long number = fb_is_whole(name) ? strtol(name, NULL, 10) : 0;
        const bool numbered = number >= 1 && number <= INT_MAX;
        int column = numbered ? (int)number - 1 : -1;
        enum fit best = NO_FIT;
        for (int j = 0; !numbered && j < header.count; j++) {
            if (fit(header.cell[j], name) > best) {
                best = fit(header.cell[j], name);
                column = j;
            }
        }
        for (int j = column + 1; best != NO_FIT && j < header.count; j++) {
            if (fit(header.cell[j], name) == best) {
                found.rivals[0] = column;
                found.rivals[1] = j;
            }
        }
        found.column[found.count] = column;
    }
    return found;
}
