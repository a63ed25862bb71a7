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

static const char *const first_names[] = {
    "as", "bandwidth", "columns", "count", "degree", "dim", "eta", "features", "help", "init",
    "kappa", "kind", "lmax", "loss", "method", "plot", "predict", "probe", "scale", "seed",
    "skip-invalid", "sobolev", "steps", "transpose", "value", "weight", "width"};

static bool was_short_for(const char *start, const char *name)
{
    int matches = 0;
    bool found = false;
    for (int j = 0; j < FB_COUNT(first_names); j++) {
        matches += strncmp(first_names[j], start, strlen(start)) == 0;
        found = found || strcmp(first_names[j], name) == 0;
    }
    return found && matches == 1;
}

static struct option *known_options(void)
{
    enum { LONGEST_FIRST_NAME = 12 };
    struct option *known = FB_NEW(struct option, fb_option_count * LONGEST_FIRST_NAME + 1L);
    int count = 0;
    for (int o = 0; o < fb_option_count; o++) {
        const fb_option *option = fb_option_table + o;
        struct option entry = {.name = fb_option_name(option),
                               .has_arg = option->argument != NULL,
                               .val = FIRST_OPTION + o};
        if (option == fb_find_option("file")) {
            entry = (struct option){.name = "help", .val = 'h'};
        }
        known[count++] = entry;
        const char *name = entry.name;
        for (int length = 1; name[length]; length++) {
            entry.name = fb_text("%.*s", length, name);
            if (was_short_for(entry.name, name)) {
                known[count++] = entry;
            }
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

fb_line fb_parse_line(char **word, fb_request *request)
{
    const struct option *known = known_options();
    fb_line line = {0};
    const char *file = NULL;
    int count = 0;
    while (word[count]) {
        count++;
    }
    for (int c; (c = getopt_long(count, word, "-:h", known, NULL)) != -1;) {
        if (c == 'h') {
            return (fb_line){.help = true};
        }
        if (c == A_FILE) {
            take_file(request, &file, optarg);
            continue;
        }
        const bool letter = c == '?' && optopt > 0 && optopt < FIRST_OPTION;
        const char *given = letter ? fb_text("-%c", optopt) : word[optind - 1];
        fb_require(c != ':', "%s needs a value", given);
        fb_require(c >= FIRST_OPTION, "cannot understand %s; try freqbias %s --help", given, word[0]);
        const char *name = fb_option_name(&fb_option_table[c - FIRST_OPTION]);
        if (strcmp(name, "plot") == 0) {
            line.plot = optarg;
        } else {
            fb_pass_on(fb_request_set(request, name, optarg ? optarg : "yes"));
        }
    }
    for (int t = optind; t < count; t++) {
        take_file(request, &file, word[t]);
    }
    return line;
}
