/* The program: make a request, check that the plot can be made, run the command, deliver
   the answer. The library's statuses serve as exit statuses. Progress is shown only on a
   terminal, so that a log is not filled with it. */
#include "library/freqbias.h"
#include "support/error.h"
#include "support/memory.h"
#include "support/table.h"
#include "library/commands/answer.h"
#include "library/commands/catalogue.h"
#include "program/help.h"
#include "program/line.h"
#include "program/plot.h"
#include "program/resources.h"
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

static fb_request *request;
static fb_answer *answer;

static void show(FB_UNUSED void *context, const char *text, double done)
{
    static const char wipe[] = "\r\033[K";
    static time_t shown;
    if (done < 0) {
        fputs(shown ? wipe : "", stderr);
        shown = 0;
        if (text) {
            fprintf(stderr, "freqbias: %s\n", text);
        }
    } else if ((time(NULL) != shown || done == 0) && isatty(STDERR_FILENO)) {
        fprintf(stderr, done > 0 ? "%s%s: %.0f%%" : "%s%s", wipe, text, 100 * done);
        shown = time(NULL);
    }
}

/* Kept columns are the user's own text, and gnuplot never sees them. */
static void draw(void *argument)
{
    const fb_line *line = argument;
    fb_answer ours = *answer;
    ours.column_count -= answer->kept_count;
    fb_draw_plot(line->plot, &ours);
}

/* The plot comes first, since a reader such as head may close the pipe in the middle of
   the table. If the plot fails, the table is still printed. */
static void deliver(fb_line line)
{
    const int drawn = fb_try(draw, &line);
    fb_pass_on(fb_answer_write(answer, stdout));
    fb_pass_on(drawn);
}

static void run(void *arguments)
{
    char **word = arguments;
    fb_require(word[1], "give a command; freqbias --help lists them");
    if (strcmp(word[1], "--version") == 0) {
        puts("freqbias " FB_VERSION);
        fb_check_written(stdout, "the version");
        return;
    }
    if (!strcmp(word[1], "--help") || !strcmp(word[1], "-h") || !strcmp(word[1], "help")) {
        fb_print_help(word[2] ? fb_find_command(word[2]) : NULL);
        return;
    }
    const fb_command *command = fb_find_command(word[1]);
    const fb_line line = fb_parse_line(word + 1, request);
    if (line.help) {
        fb_print_help(command);
        return;
    }
    fb_require(!line.plot || fb_takes(command, fb_find_option("plot")),
               "%s does not take --plot", command->name);
    fb_check_plot(line.plot, line.file, line.predict);
    fb_reserve_blas_memory();
    fb_request_listen(request, show, NULL);
    fb_pass_on(fb_answer_new(request, command->name, &answer));
    show(NULL, NULL, -1);
    deliver(line);
}

int main(FB_UNUSED int argc, char **argv)
{
    fb_init();
    signal(SIGXFSZ, SIG_IGN); /* so that a full quota is an error, and is cleaned up */
    signal(SIGCHLD, SIG_DFL); /* if it were ignored, gnuplot's status would be lost */
    request = fb_request_new();
    const int status = fb_try(run, argv);
    if (status != FB_OK) {
        show(NULL, fb_message(), -1);
    }
    fb_answer_free(answer);
    fb_request_free(request);
    fb_release(NULL);
    return status;
}
