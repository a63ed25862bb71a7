/* The two .def lists, read as initialisers. options.h reads them again as fields, and an
   option's row knows the offset of its field, so nothing is kept in step by hand. */
#include "library/commands/catalogue.h"
#include "support/error.h"
#include "support/memory.h"
#include "geometry/activation.h"
#include "library/arguments.h"
#include <limits.h>
#include <string.h>

#define TEXT .kind = FB_TEXT
#define NUMBER(from, to) .kind = FB_NUMBER, .low = (from), .high = (to)
#define WHOLE(from, to) NUMBER(from, to), .whole = true
#define LIST(from, to) .kind = FB_LIST, .low = (from), .high = (to)
#define WHOLES(from, to) LIST(from, to), .whole = true
#define CHOICE(...) .kind = FB_CHOICE, .names = ((const char *const[]){__VA_ARGS__, NULL})
#define OPTION(name, argument, takers, type, help) \
    {#name, argument, takers, help, {type}, offsetof(fb_options, name)},
#define COMMAND(name, groups, summary, example) \
    {#name, groups, summary, example, fb_run_##name},

const fb_command fb_command_table[] = {
#include "library/commands/commands.def"
};
const fb_option fb_option_table[] = {
#include "library/commands/options.def"
};
const int fb_command_count = FB_COUNT(fb_command_table);
const int fb_option_count = FB_COUNT(fb_option_table);

const fb_command *fb_find_command(const char *name)
{
    for (int c = 0; name && c < fb_command_count; c++) {
        if (strcmp(name, fb_command_table[c].name) == 0) {
            return fb_command_table + c;
        }
    }
    fb_fail(FB_BAD_INPUT, "there is no command '%s'", name ? name : "");
}

const fb_option *fb_find_option(const char *name)
{
    for (int o = 0; name && o < fb_option_count; o++) {
        if (strcmp(name, fb_option_name(fb_option_table + o)) == 0) {
            return fb_option_table + o;
        }
    }
    fb_fail(FB_BAD_INPUT, "there is no option '%s'", name ? name : "");
}

const char *fb_option_name(const fb_option *option)
{
    char *name = fb_text("%s", option->field);
    for (char *at = strchr(name, '_'); at; at = strchr(at, '_')) {
        *at = '-';
    }
    return name;
}

bool fb_takes(const fb_command *command, const fb_option *option)
{
    const char *own = fb_text(" %s %s ", command->name, command->groups);
    char *rest = NULL;
    char *taker = strtok_r(fb_text("%s", option->takers), " ", &rest);
    while (taker && !strstr(own, fb_text(" %s ", taker))) {
        taker = strtok_r(NULL, " ", &rest);
    }
    return taker != NULL;
}
