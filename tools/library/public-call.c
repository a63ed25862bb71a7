/* Entering takes what leaving gives back: a turn at the BLAS, a mark in the arena, a
   handler, and for this thread alone the plain locale, which shields our numbers from a
   caller's decimal comma. */
#include "library/public-call.h"
#include "support/parallel.h"

void fb_enter(fb_call *call)
{
    fb_take_turn();
    call->mark = fb_mark();
    call->plain = newlocale(LC_ALL_MASK, "C", NULL);
    call->callers = uselocale(call->plain);
    fb_push_handler(&call->handler);
}

int fb_leave(fb_call *call)
{
    fb_release(call->mark);
    uselocale(call->callers);
    if (call->plain) {
        freelocale(call->plain);
    }
    fb_end_turn();
    return fb_pop_handler();
}
