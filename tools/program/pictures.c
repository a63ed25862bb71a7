/* The columns of an answer say which picture it needs, so a new command gets one without a
   line here. As in the paper, marks and solid lines are measured, and dashes are
   predicted. */
#include "program/pictures.h"
#include "support/memory.h"
#include "program/map.h"
#include <stdbool.h>
#include <string.h>

static const char style[] =
    "set datafile separator tab; set datafile columnheaders; set key noautotitle\n"
    "set border 3; set tics nomirror out; set angles degrees\n"
    "set linetype 1 lc rgb '#0072B2' lw 2 pt 7; set linetype 2 lc rgb '#D55E00' lw 2 pt 7\n"
    "set linetype 3 lc rgb '#009E73' lw 2 pt 7; set linetype 4 lc rgb '#CC79A7' lw 2 pt 7\n"
    "set palette defined (0 '#440154', 1 '#3B528B', 2 '#21918C', 3 '#5EC962', 4 '#DCC41E')\n";

static const char *errors(const fb_answer *answer)
{
    const char *size =
        fb_answer_column(answer, "steps") ? "0.4 + 0.4 * log10(1 + column('steps'))" : "1.3";
    return fb_text("set xlabel 'Sobolev order'; set ylabel 'cross-validated error'\n"
                   "set offsets 0.2, 0.2; set key outside\n"
                   "is(name) = strcol(1) eq name ? $3 : NaN\n"
                   "plot for [name in 'sobolev l2 mse flat'] $data "
                   "using (valid(2) ? $2 : 0):(is(name)):(%s) "
                   "with points ps variable title name",
                   size);
}

static const char *manner_of(const char *name)
{
    if (strcmp(name, "network") == 0 || strcmp(name, "leave_one_out") == 0) {
        return "points";
    }
    return strcmp(name, "loss") == 0 ? "lines" : "lines dt 2";
}

static const char *curves(const fb_answer *answer)
{
    const char *across = fb_answer_name(answer, 0);
    const char *plots = "";
    bool positive = false;
    for (int j = 1; fb_answer_name(answer, j); j++) {
        const char *name = fb_answer_name(answer, j);
        if (strcmp(name, "multiplicity") != 0) {
            plots = fb_text("%s$data using 1:%d with %s title '%s' noenhanced, ", plots,
                            j + 1, manner_of(name), name);
            positive = positive || fb_answer_column(answer, name)[0] > 0;
        }
    }
    const char *up = strcmp(across, "degree") == 0 ? "eigenvalue or rate" : "loss";
    return fb_text("set xlabel '%s'; set ylabel '%s'; %s; %s\nplot %s", across, up,
                   positive ? "set logscale y; set format y '%g'" : "set yrange [0:1]",
                   strcmp(across, "scale") == 0 ? "set logscale x" : "", plots);
}

const char *fb_plot_script(const fb_answer *answer)
{
    if (fb_answer_column(answer, "x1")) {
        return fb_text("%s%s", style, fb_map_script(answer));
    }
    return fb_text("%s%s", style,
                   fb_answer_column(answer, "error") ? errors(answer) : curves(answer));
}
