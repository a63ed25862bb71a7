/* The arena, as a linked stack. A block holds anything that has a way to be disposed of:
   an array, a file or a plan. */
#include "support/memory.h"
#include "support/error.h"
#include <assert.h>
#include <limits.h>
#include <stdarg.h>
#include <stdlib.h>

struct fb_block {
    fb_block *below;
    void *thing;
    void (*dispose)(void *);
};
static _Thread_local fb_block *top;
static _Thread_local bool in_a_parallel_share;

void fb_forbid_allocation(bool forbid)
{
    in_a_parallel_share = forbid;
}

void *fb_allocated(void *memory)
{
    if (!memory) {
        fb_fail(FB_NO_ANSWER, "out of memory");
    }
    return memory;
}

void *fb_own(void *thing, void (*dispose)(void *))
{
    assert(!in_a_parallel_share);
    fb_block *block = thing ? malloc(sizeof *block) : NULL;
    if (!block) {
        if (thing) {
            dispose(thing);
        }
        fb_fail(FB_NO_ANSWER, "out of memory");
    }
    *block = (fb_block){.below = top, .thing = thing, .dispose = dispose};
    top = block;
    return thing;
}

fb_block *fb_mark(void)
{
    return top;
}

void fb_release(const fb_block *mark)
{
    fb_discard(fb_detach(mark));
}

fb_block *fb_detach(const fb_block *mark)
{
    if (top == mark) {
        return NULL;
    }
    fb_block *newest = top, *oldest = top;
    while (oldest->below != mark) {
        oldest = oldest->below;
    }
    top = oldest->below;
    oldest->below = NULL;
    return newest;
}

void fb_discard(fb_block *detached)
{
    while (detached) {
        fb_block *below = detached->below;
        detached->dispose(detached->thing);
        free(detached);
        detached = below;
    }
}

/* No array has more elements than an int can count, so indices are int throughout, as in
   the BLAS. Fixed alignment keeps vectorised libraries on one path, and so keeps their
   bytes the same. */
void *fb_new(long count, size_t size)
{
    fb_require(count >= 0 && count <= INT_MAX, "an array of %ld is too large", count);
    enum { ALIGNMENT = 64 }; /* bytes: the widest vector */
    const size_t bytes = (size_t)count * size;
    void *memory = NULL;
    if (posix_memalign(&memory, ALIGNMENT, bytes > 0 ? bytes : 1) != 0) {
        fb_fail(FB_NO_ANSWER, "out of memory");
    }
    fb_own(memory, free);
    return memset(memory, 0, bytes);
}

double *fb_array(int rows, int columns)
{
    const long count = (long)rows * columns;
    return FB_NEW(double, count);
}

double *fb_copy(int n, const double *x)
{
    return memcpy(fb_array(n, 1), x, (size_t)n * sizeof *x);
}

double *fb_filled(int n, double value)
{
    double *x = fb_array(n, 1);
    for (int i = 0; i < n; i++) {
        x[i] = value;
    }
    return x;
}

char *fb_text(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    char *text = FB_NEW(char, length + 1L);
    va_start(arguments, format);
    vsnprintf(text, (size_t)length + 1, format, arguments);
    va_end(arguments);
    return text;
}
