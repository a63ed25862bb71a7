/* Inside the library an error unwinds, and at its edge that must become a status. So every
   public function opens with FB_ENTER and closes with fb_leave. Between them it may fail
   and allocate freely; all that it made in the arena is freed as it leaves. The setjmp has
   to stand in the macro, since a jump may only return into a function that is still
   running. */
#pragma once
#include "support/handler.h"
#include "support/memory.h"
#include <locale.h>
#include <setjmp.h>

typedef struct {
    fb_handler handler;
    const fb_block *mark;
    locale_t plain, callers;
} fb_call;
/* Begin a public function. If it fails later, it returns from here with the status. */
#define FB_ENTER(call) \
    fb_enter(call); \
    if (setjmp((call)->handler.jump) != 0) { \
        return fb_leave(call); \
    }
/* The first half of FB_ENTER. */
void fb_enter(fb_call *call);
/* End a public function: free what it made, and return its status. */
int fb_leave(fb_call *call);
