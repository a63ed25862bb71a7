/* WebAssembly cannot unwind as support/error.c does. A failure leaves its message and traps,
   which JavaScript sees as an exception. */
#include "support/error.h"
#include <stdarg.h>
#include <stdio.h>

static char message[256];

void fb_fail(FB_UNUSED int status, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    __builtin_trap();
}

const char *fb_message(void)
{
    return message;
}
