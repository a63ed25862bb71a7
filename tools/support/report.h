/* Notes and progress. The library never prints; it tells the calling thread's listener, if
   there is one. The other threads of a parallel loop have none, so such a loop may report
   progress freely. A text lasts only as long as the call to the listener. */
#pragma once
#include "support/memory.h"

typedef struct {
    void (*hear)(void *context, const char *text, double done); /* done < 0 for a note */
    void *context;
} fb_listener;
/* Make this the calling thread's listener, and return the one before. */
fb_listener fb_listen(fb_listener next);
/* Say what is being done, and what fraction of it is. */
void fb_progress(const char *text, double done);
/* Tell the user something, in the manner of printf. */
#define fb_note(...) fb_progress(fb_text(__VA_ARGS__), -1)
