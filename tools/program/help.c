/* The help is printed from the catalogue that checks the requests, so the two cannot
   disagree. */
#include "program/help.h"
#include "support/memory.h"
#include "support/table.h"
#include <stdio.h>

static void describe(const fb_command *command)
{
    const fb_option *file = fb_find_option("file");
    printf("Usage: freqbias %s%s [OPTION]...\nPrints %s.\n\n", command->name,
           fb_takes(command, file) ? " FILE" : "", command->summary);
    for (int o = 0; o < fb_option_count; o++) {
        const fb_option *option = fb_option_table + o;
        if (option != file && fb_takes(command, option)) {
            const char *argument = option->argument ? option->argument : "";
            const char *usage = fb_text("%s %s", fb_option_name(option), argument);
            printf("  --%-16s %s\n", usage, option->help);
        }
    }
    printf("\nExample:\n  freqbias %s %s\n", command->name, command->example);
}

void fb_print_help(const fb_command *command)
{
    if (command) {
        describe(command);
    } else {
        puts("Usage: freqbias COMMAND [FILE] [OPTION]...\n"
             "How fast will a wide ReLU network learn each frequency on your points?\n");
        for (int c = 0; c < fb_command_count; c++) {
            printf("  %-9s %s\n", fb_command_table[c].name, fb_command_table[c].summary);
        }
        puts("\nSee freqbias COMMAND --help, freqbias --version, and man freqbias.");
    }
    fb_check_written(stdout, "the help");
}
