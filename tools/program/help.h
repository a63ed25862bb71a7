/* The help, which goes straight to standard output. */
#pragma once
#include "library/commands/catalogue.h"

/* Describe one command, or list them all if it is NULL. */
void fb_print_help(const fb_command *command);
