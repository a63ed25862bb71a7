/* Errors unwind to the nearest fb_try, which releases what was made since and returns a
   status. Work that succeeds keeps what it has made in the arena. The message lasts until
   the thread's next failure. */
#pragma once
#include "support/status.h"
#include <stdio.h>

#if defined(__FINITE_MATH_ONLY__) && __FINITE_MATH_ONLY__
#error "freqbias must see NaN to refuse it: compile without -ffast-math or -Ofast"
#endif
/* Do some work. If it fails, release what it made. Returns a status. */
int fb_try(void (*work)(void *), void *argument);
/* Record a message, and unwind to the nearest handler with this status. */
_Noreturn void fb_fail(int status, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
/* Fail, as bad input, unless the condition holds. */
#define fb_require(condition, ...) \
    ((condition) ? (void)0 : fb_fail(FB_BAD_INPUT, __VA_ARGS__))
#define FB_UNUSED __attribute__((unused)) /* a parameter that a callback does not need */
