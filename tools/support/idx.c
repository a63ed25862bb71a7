/* An IDX file of images begins with four big-endian numbers of four bytes: a signature, a
   count, a height and a width. The pixels follow, a byte each, row by row. zlib reads it
   whether it is compressed or not. We keep only the first images but read them all, and
   then ask for one byte more, since a compressed file's checksum stands at its very end. */
#include "support/idx.h"
#include "support/error.h"
#include "support/memory.h"
#include <errno.h>
#include <stdint.h>
#include <string.h>
#include <zlib.h>

enum { LABELS = 0x801, IMAGES = 0x803, HEADER_BYTES = 16, MOST_IMAGES = 1000000 };

static void close_file(void *file)
{
    gzclose(file);
}

static long big_endian(const uint8_t byte[4])
{
    long number = 0;
    for (int t = 0; t < 4; t++) {
        number = 256 * number + byte[t];
    }
    return number;
}

/* Returns the number of images that the file claims to hold. */
static long read_header(gzFile file, const char *path, int side)
{
    uint8_t header[HEADER_BYTES] = {0};
    const int got = gzread(file, header, sizeof header);
    const long signature = big_endian(header);
    const long stored = big_endian(header + 4);
    const long height = big_endian(header + 8);
    const long width = big_endian(header + 12);
    fb_require(signature != LABELS, "%s: holds labels, not images", path);
    fb_require(header[0] != '<', "%s: is a web page, not an IDX file of images", path);
    fb_require(signature == IMAGES, "%s: is not an IDX file of images", path);
    fb_require(got == HEADER_BYTES, "%s: cut short, in its header", path);
    fb_require(height == side && width == side, "%s: its images are %ld by %ld, not %d by %d",
               path, height, width, side, side);
    fb_require(stored <= MOST_IMAGES, "%s: oversized: it claims %ld images", path, stored);
    return stored;
}

void fb_read_idx(const char *path, int count, int side, float *pixels)
{
    const fb_block *mark = fb_mark();
    gzFile file = gzopen(path, "rb");
    fb_require(file, "%s: %s", path, strerror(errno));
    fb_own(file, close_file);
    const long stored = read_header(file, path, side);
    fb_require(stored >= count, "%s: has %ld images, and %d are needed", path, stored, count);
    const int size = side * side;
    uint8_t *image = FB_NEW(uint8_t, size);
    for (int i = 0; i < stored; i++) {
        const int got = gzread(file, image, (unsigned)size);
        fb_require(got == size, "%s: cut short or damaged, at image %d of %ld", path, i + 1,
                   stored);
        if (i < count) {
            for (int t = 0; t < size; t++) {
                pixels[i * size + t] = (float)image[t] / UINT8_MAX;
            }
        }
    }
    const int beyond = gzread(file, image, 1);
    fb_require(beyond <= 0, "%s: oversized: bytes follow the last image", path);
    int status = Z_OK;
    gzerror(file, &status);
    fb_require(status == Z_OK, "%s: cut short or damaged, at its very end", path);
    fb_release(mark);
}
