/* The arena. A formula is hard to see in a function that checks every allocation and frees
   it on every path, so memory comes from a stack of blocks, one for each thread (after
   Hanson, C Interfaces and Implementations).

   An array that a function returns lies on the calling thread's stack, and lasts until a
   mark made before the call is released. Nobody frees it by hand, and no static variable
   may point to it. A structure that holds arrays does not own them, and may be copied
   freely. */
#pragma once
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

typedef struct fb_block fb_block;
/* Room for `count` things of that size, zeroed, and aligned for any vector. */
void *fb_new(long count, size_t size);
/* A matrix of zeros; a vector has one column. */
double *fb_array(int rows, int columns);
/* A copy of n numbers. */
double *fb_copy(int n, const double *x);
/* A vector that holds one value n times. */
double *fb_filled(int n, double value);
/* The text that printf would print. */
char *fb_text(const char *format, ...) __attribute__((format(printf, 1, 2)));
/* Put a thing on the stack, to be disposed of on release. NULL fails as out of memory. */
void *fb_own(void *thing, void (*dispose)(void *));
/* Pass on what a library has allocated; fail as out of memory if it is NULL. */
void *fb_allocated(void *memory);
/* The present top of the stack. */
fb_block *fb_mark(void);
/* Free all that was made since the mark, or everything if that is NULL. */
void fb_release(const fb_block *mark);
/* Take all that was made since the mark off the stack, to last until fb_discard. */
fb_block *fb_detach(const fb_block *mark);
/* Free what was detached, from any thread. */
void fb_discard(fb_block *detached);
/* Make any allocation on this thread fail an assertion, or allow it again. */
void fb_forbid_allocation(bool forbid);
#define FB_NEW(type, count) ((type *)fb_new(count, sizeof(type)))
#define FB_COUNT(array) ((int)(sizeof(array) / sizeof *(array)))
/* Copy a variable to the stack of blocks, so that it outlives its function. */
#define FB_KEEP(type, value) ((type *)memcpy(FB_NEW(type, 1), &(value), sizeof(type)))
