#include "reader/text.h"
#include "support/error.h"
#include "support/memory.h"
#include "support/table.h"
#include <errno.h>
#include <fcntl.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>
#include <zlib.h>

enum { MOST_BYTES = 128 << 20, MOST_LINES = 1000000 };

static void close_stream(void *stream)
{
    gzclose(stream);
}

char *fb_slurp(const char *path, size_t *size)
{
    const int file = strcmp(path, "-") == 0 ? dup(STDIN_FILENO) : open(path, O_RDONLY);
    fb_require(file >= 0, "%s: %s", path, strerror(errno));
    gzFile stream = gzdopen(file, "rb");
    if (!stream) {
        close(file);
    }
    fb_own(stream, close_stream);
    struct stat about;
    fb_require(fstat(file, &about) != 0 || about.st_size <= MOST_BYTES,
               "%s: larger than 128 MiB", path);
    char *bytes = NULL;
    int got = 0;
    for (int room = 0; got == room && got <= MOST_BYTES;) {
        room = room < MOST_BYTES / 4 ? 2 * room + BUFSIZ : MOST_BYTES + 1;
        char *larger = realloc(bytes, (size_t)room);
        if (!larger) {
            free(bytes);
            bytes = NULL;
            break;
        }
        bytes = larger;
        const int more = gzread(stream, bytes + got, (unsigned)(room - got));
        got += more > 0 ? more : 0;
    }
    const int cause = errno;
    fb_own(bytes, free);
    int status = Z_OK;
    gzerror(stream, &status);
    fb_require(status != Z_ERRNO, "%s: %s", path, strerror(cause));
    fb_require(status == Z_OK, "%s: the compressed data are damaged or cut short", path);
    fb_require(got <= MOST_BYTES, "%s: larger than 128 MiB", path);
    *size = (size_t)got;
    return bytes;
}

static void close_detector(void *detector)
{
    ucsdet_close(detector);
}

static char *to_utf8(const char *name, const char *bytes, int32_t size)
{
    enum { SAMPLE = 4 << 20, NO_EVIDENCE = 10, MOST_GROWTH = 3 };
    UErrorCode status = U_ZERO_ERROR;
    UCharsetDetector *detector = fb_own(ucsdet_open(&status), close_detector);
    ucsdet_setText(detector, bytes, size < SAMPLE ? size : SAMPLE, &status);
    const UCharsetMatch *match = ucsdet_detect(detector, &status);
    const bool named = match && ucsdet_getConfidence(match, &status) > NO_EVIDENCE;
    const char *encoding = named ? ucsdet_getName(match, &status) : "windows-1252";
    const int32_t room = MOST_GROWTH * size + 1;
    char *text = fb_own(malloc((size_t)room), free);
    const int32_t length = ucnv_convert("UTF-8", encoding, text, room, bytes, size, &status);
    fb_require(U_SUCCESS(status), "%s: cannot convert from %s", name, encoding);
    for (char *end = text + length, *at = strchr(text, 0); at < end; at = strchr(at, 0)) {
        *at = ' '; /* some programs pad a field with zeros */
    }
    return text;
}

static const struct {
    const char *odd;
    char plain; /* zero deletes */
} lookalikes[] = {
    {"\r\n", '\n'},
    {"\r", '\n'},
    {"\x1A", 0}, /* the end of a DOS file */
    {"\uFEFF", 0}, /* the byte-order mark */
    {"\u200B", 0}, /* a space of no width */
    {"\u00A0", ' '}, /* spaces that do not break */
    {"\u202F", ' '},
    {"\u2212", '-'}, /* the minus sign, and the dash that is typed for it */
    {"\u2013", '-'},
};

/* The next character as the reader should see it. Moves past it. */
static char take_character(const char **at)
{
    for (int j = 0; j < FB_COUNT(lookalikes); j++) {
        const char *odd = lookalikes[j].odd;
        if (**at == *odd && strncmp(*at, odd, strlen(odd)) == 0) {
            *at += strlen(odd);
            return lookalikes[j].plain;
        }
    }
    return *(*at)++;
}

const char *fb_read_text(const char *path, const char *name)
{
    size_t size = 0;
    const char *bytes = fb_slurp(path, &size);
    fb_require(size > 0, "%s: no rows of data", name);
    char *text = to_utf8(name, bytes, (int32_t)size), *to = text;
    fb_require(!strpbrk(text, "\1\2\3\4\5\6"),
               "%s: not a text file; unpack an archive, or save a workbook as CSV", name);
    int lines = 0;
    for (const char *at = text; *at;) {
        if (*at >= ' ' && *at <= '~') {
            *to++ = *at++;
            continue;
        }
        const char plain = take_character(&at);
        if (plain) {
            *to++ = plain;
        }
        lines += plain == '\n';
        fb_require(lines <= MOST_LINES, "%s: more than %d lines", name, MOST_LINES);
    }
    *to = '\0';
    return text;
}
