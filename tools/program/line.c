/* getopt_long reads the arguments, from a list made of the catalogue, and the request is
   filled through the library's public functions. The leading dash in getopt's string has
   it hand us the file wherever that stands, whatever POSIXLY_CORRECT says. */
#include "program/line.h"
#include "support/error.h"
#include "support/memory.h"
#include "library/commands/catalogue.h"
#include <getopt.h>
#include <string.h>

enum { A_FILE = 1, FIRST_OPTION = 256 };

void fb_pass_on(int status)
{
    if (status != FB_OK) {
        fb_fail(status, "%s", fb_message());
    }
}

/* The file has no name on the command line, so its row serves for --help. */
static struct option *known_options(void)
{
    struct option *known = FB_NEW(struct option, fb_option_count + 1L);
    for (int o = 0; o < fb_option_count; o++) {
        const fb_option *option = fb_option_table + o;
        known[o] = (struct option){.name = fb_option_name(option),
                                   .has_arg = option->argument != NULL,
                                   .val = FIRST_OPTION + o};
        if (option == fb_find_option("file")) {
            known[o] = (struct option){.name = "help", .val = 'h'};
        }
    }
    return known;
}

static void take_file(fb_request *request, const char **file, const char *word)
{
    fb_require(!*file, "one file at a time; '%s' is another", word);
    *file = word;
    fb_pass_on(fb_request_set(request, "file", word));
}

/* Given twice, an option takes its last value, except that these lists add up. */
static const char *with_earlier(const char *name, const char *earlier, const char *value)
{
    const bool adds =
        !strcmp(name, "missing") || !strcmp(name, "rename") || !strcmp(name, "keep");
    return earlier && adds ? fb_text("%s,%s", earlier, value) : value;
}

fb_line fb_parse_line(char **word, fb_request *request)
{
    const struct option *known = known_options();
    const char **value = FB_NEW(const char *, fb_option_count);
    fb_line line = {0};
    int count = 0;
    while (word[count]) {
        count++;
    }
    for (int c; (c = getopt_long(count, word, "-:h", known, NULL)) != -1;) {
        if (c == 'h') {
            return (fb_line){.help = true};
        }
        if (c == A_FILE) {
            take_file(request, &line.file, optarg);
            continue;
        }
        const bool letter = c == '?' && optopt > 0 && optopt < FIRST_OPTION;
        const char *given = letter ? fb_text("-%c", optopt) : word[optind - 1];
        fb_require(c != ':', "%s needs a value", given);
        fb_require(c >= FIRST_OPTION, "cannot understand %s; try freqbias %s --help", given,
                   word[0]);
        const int o = c - FIRST_OPTION;
        const char *name = fb_option_name(fb_option_table + o);
        if (strcmp(name, "plot") == 0) {
            line.plot = optarg;
            continue;
        }
        if (strcmp(name, "predict") == 0) {
            line.predict = optarg;
        }
        value[o] = with_earlier(name, value[o], optarg ? optarg : "yes");
        fb_pass_on(fb_request_set(request, name, value[o]));
    }
    for (int t = optind; t < count; t++) {
        take_file(request, &line.file, word[t]);
    }
    return line;
}
