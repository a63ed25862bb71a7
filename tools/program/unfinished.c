/* The file is written beside its target, under a name with our process number, and renamed
   when it is complete. A signal that would end the program first removes it; one that the
   caller has chosen to ignore, as nohup does, stays ignored. */
#include "program/unfinished.h"
#include "support/error.h"
#include "support/memory.h"
#include "support/table.h"
#include <errno.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

static const char *_Atomic unfinished; /* its name, or NULL */

static void discard(FB_UNUSED void *name)
{
    if (unfinished) {
        unlink(unfinished);
    }
    unfinished = NULL;
}

static void interrupted(int number)
{
    discard(NULL);
    signal(number, SIG_DFL);
    raise(number);
}

static void discard_on(int number)
{
    if (signal(number, interrupted) == SIG_IGN) {
        signal(number, SIG_IGN);
    }
}

FILE *fb_begin_file(const char *path)
{
    char *name = fb_own(fb_text("%s.%ld.part", path, (long)getpid()), discard);
    discard_on(SIGINT);
    discard_on(SIGTERM);
    discard_on(SIGHUP);
    unfinished = name;
    FILE *file = fopen(name, "wbx");
    if (!file) {
        unfinished = NULL;
        fb_fail(FB_NO_ANSWER, "cannot write %s: %s", path, strerror(errno));
    }
    return fb_own(file, fb_close);
}

void fb_finish_file(FILE *file, const char *path)
{
    fb_check_written(file, path);
    if (rename(unfinished, path) != 0) {
        fb_fail(FB_NO_ANSWER, "cannot write %s: %s", path, strerror(errno));
    }
    unfinished = NULL;
}
