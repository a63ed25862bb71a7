#pragma once
#include <stdbool.h>

typedef struct {
    const char *columns, *as, *value, *weight; /* the options of these names, or NULL */
    const char *delimiter, *units, *missing, *keep;
    int first_line; /* the lines before it are a title; 0 if not given */
    bool transpose, skip_invalid;
    bool ignore_weights; /* the caller will compute its own */
    bool optional_value; /* a file without values is no error */
    bool box; /* the points are not meant to lie on a sphere */
    bool no_options; /* the caller has none to offer, so messages name none */
} fb_layout;

/* The end of a message, which recommends an option; empty where there are no options. */
static inline const char *fb_advice(fb_layout layout, const char *text)
{
    return layout.no_options ? "" : text;
}
