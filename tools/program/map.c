/* Points of a sphere are drawn by longitude and latitude; in more dimensions, by the
   direction of the first three coordinates. Values on an even grid of those angles make a
   filled map, with the stations on top, to show where it rests on data. Anything else is
   drawn as dots, with areas for weights and colours for values. */
#include "program/map.h"
#include "numerics/algebra.h"
#include "support/memory.h"
#include "library/commands/answer.h"
#include <math.h>
#include <stdbool.h>

static const char angles[] =
    "east(x) = atan2(column('x2'), column('x1'))\n"
    "north(x) = atan2(column('x3'), sqrt(column('x1')**2 + column('x2')**2))\n";

typedef struct {
    double east, north; /* in degrees */
} place;
typedef struct {
    int run; /* points in each run, or 0 if there is no grid */
    place first, along, across; /* a corner; the steps within and between runs */
} grid;

static place place_of(const fb_answer *answer, int i)
{
    const double x = fb_answer_column(answer, "x1")[i];
    const double y = fb_answer_column(answer, "x2")[i];
    const double z = fb_answer_column(answer, "x3")[i];
    return (place){.east = atan2(y, x) * 180 / M_PI,
                   .north = atan2(z, hypot(x, y)) * 180 / M_PI};
}

static place step(place from, place to)
{
    return (place){.east = remainder(to.east - from.east, 360),
                   .north = to.north - from.north};
}

static double length(place move)
{
    return hypot(move.east, move.north);
}

static place on_grid(grid G, int i)
{
    const int runs = i / G.run, steps = i % G.run;
    return (place){.east = G.first.east + steps * G.along.east + runs * G.across.east,
                   .north = G.first.north + steps * G.along.north + runs * G.across.north};
}

/* A grid is a list of equal runs, each along one parallel or one meridian. The first run
   lasts as long as its first step repeats. Then every point must be where those steps put
   it, to a hundredth of the smaller. Longitudes are compared modulo a turn, so a grid may
   cross the date line. */
static grid find_grid(const fb_answer *answer)
{
    const int n = fb_answer_rows(answer);
    const double share = 0.01;
    if (n < 4) {
        return (grid){0};
    }
    grid G = {.run = n, .first = place_of(answer, 0)};
    G.along = step(G.first, place_of(answer, 1));
    int run = 2;
    while (run < n &&
           length(step(on_grid(G, run), place_of(answer, run))) < length(G.along) / 4) {
        run++;
    }
    if (run == n || n % run != 0) {
        return (grid){0};
    }
    G.run = run;
    G.across = step(G.first, place_of(answer, run));
    const double slack = share * fmin(length(G.along), length(G.across));
    bool even = fmin(fabs(G.along.east), fabs(G.along.north)) < slack;
    for (int i = 0; i < n; i++) {
        even = even && length(step(on_grid(G, i), place_of(answer, i))) < slack;
    }
    return even ? G : (grid){0};
}

static const char *filled(const fb_answer *answer, grid G)
{
    const double middle = (G.first.east + on_grid(G, fb_answer_rows(answer) - 1).east) / 2;
    const char *marks = ", $stations using (turned(east(0))):(north(0)) "
                        "with points pt 7 ps 0.35 lc rgb 'white' noautoscale";
    return fb_text("at(first, along, across, i) = "
                   "first + (int(i) %% %d) * along + (int(i) / %d) * across\n"
                   "turned(east) = east - 360 * floor((east - (%f)) / 360 + 0.5)\n"
                   "set autoscale fix; set size ratio -1\n"
                   "plot $data using (at(%.9f, %.9f, %.9f, $0)):(at(%.9f, %.9f, %.9f, $0))"
                   ":'value' with image%s",
                   G.run, G.run, middle, G.first.east, G.along.east, G.across.east,
                   G.first.north, G.along.north, G.across.north,
                   answer->station_count > 0 ? marks : "");
}

static const char *dotted(const fb_answer *answer)
{
    const double *c = fb_answer_column(answer, "weight");
    const bool values = fb_answer_column(answer, "value");
    const int n = fb_answer_rows(answer);
    const char *size = c ? fb_text("sqrt(column('weight') / %e)", fb_sum(n, c) / n) : "1";
    return fb_text("set xtics 60; set ytics 30\n"
                   "plot [-180:180] [-90:90] $data using (east(0)):(north(0))"
                   ":(0.05 + %.3f * %s)%s with points ps variable %s",
                   fmin(2, 25 / sqrt(n)), size, values ? ":'value'" : "",
                   values ? "lc palette" : "");
}

static const char *round_the_circle(const fb_answer *answer)
{
    const char *name = fb_answer_column(answer, "weight") ? "weight" : "value";
    const bool has_height = fb_answer_column(answer, name);
    return fb_text("set xlabel 'angle in degrees'; set xtics 60; set ylabel '%s'\n"
                   "plot [-180:180] $data using (east(0)):%s with points ps 0.5",
                   has_height ? name : "", has_height ? fb_text("'%s'", name) : "(1)");
}

const char *fb_map_script(const fb_answer *answer)
{
    if (!fb_answer_column(answer, "x3")) {
        return fb_text("%s%s", angles, round_the_circle(answer));
    }
    const bool field = fb_answer_column(answer, "value") &&
                       !fb_answer_column(answer, "weight") && !fb_answer_column(answer, "x4");
    const grid G = field ? find_grid(answer) : (grid){0};
    return fb_text("%sset xlabel 'longitude'; set ylabel 'latitude'\n%s", angles,
                   G.run > 0 ? filled(answer, G) : dotted(answer));
}
