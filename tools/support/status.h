/* What the library shares with its users. Installing puts it into freqbias.h. */
#ifndef FB_STATUSES
#define FB_STATUSES
enum { FB_OK, FB_NO_ANSWER, FB_BAD_INPUT };
/* Stop GSL from aborting, and give the BLAS one thread, so that results repeat to the bit. */
void fb_init(void);
/* The cause of this thread's latest failure. */
const char *fb_message(void);
#endif
