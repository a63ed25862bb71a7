/* Each thread's listener. */
#include "support/report.h"

static _Thread_local fb_listener listener;

fb_listener fb_listen(fb_listener next)
{
    const fb_listener before = listener;
    listener = next;
    return before;
}

void fb_progress(const char *text, double done)
{
    if (listener.hear) {
        listener.hear(listener.context, text, done);
    }
}
