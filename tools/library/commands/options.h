/* The options as the fields of a structure, filled once before a command runs. So a
   misspelt option is an error for the compiler, and a command never sees text that should
   have been a number. Settings live in the arena, and point to the request's texts. */
#pragma once
#include "library/freqbias.h"
#include "reader/sheet.h"

typedef struct {
    const char *name; /* as the user writes it, without the two dashes */
    const char *text; /* as it was given, or NULL if it was not */
    double number; /* its value, or the place of a choice among the names */
    int count;
    double *list; /* the values of a list */
} fb_setting;
typedef struct {
#define OPTION(name, ...) fb_setting name;
#include "library/commands/options.def"
#undef OPTION
    const fb_sheet *memory; /* points that were given in place of a file, or NULL */
} fb_options;
/* Each command reads its options, and fills in an empty answer. */
#define COMMAND(name, ...) void fb_run_##name(const fb_options *options, fb_answer *answer);
#include "library/commands/commands.def"
#undef COMMAND
