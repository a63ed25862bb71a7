/* A place to unwind to, for code that cannot be put inside fb_try. A handler is the
   caller's own variable, and must last until it is removed. */
#pragma once
#include <setjmp.h>

typedef struct fb_handler {
    jmp_buf jump;
    struct fb_handler *outer;
} fb_handler;
/* Make this the nearest handler. The caller must then set its jump. */
void fb_push_handler(fb_handler *next);
/* Remove the nearest handler. Returns the status that it caught, or FB_OK. */
int fb_pop_handler(void);
