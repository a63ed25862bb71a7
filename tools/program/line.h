/* The command line. The names that it returns point into the words that it was given. */
#pragma once
#include "library/freqbias.h"
#include <stdbool.h>

typedef struct {
    bool help; /* then the rest was not read */
    const char *file, *predict, *plot; /* or NULL */
} fb_line;
/* Put the words after a command's name, up to a NULL, into the request. */
fb_line fb_parse_line(char **word, fb_request *request);
/* Fail with the library's message, unless the status is FB_OK. */
void fb_pass_on(int status);
