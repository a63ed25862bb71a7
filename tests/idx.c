/* The IDX reader: good files, bad files, and a seeded fuzz. FUZZ_ROUNDS makes that longer. */
#include "check.h"
#include "support/idx.h"
#include "support/error.h"
#include "support/memory.h"
#include "numerics/sample.h"
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <zlib.h>

enum { ROOM = 128 }; /* bytes; more than twice the good file, packed or not */
enum { ENTRY_TYPE = 2, DIMENSIONS = 3, COUNT_HIGH = 4, COUNT_LOW = 7, HEIGHT_LOW = 11 };

/* The header for three images of 2 by 2, and their pixels. */
static const uint8_t good[] = {0, 0, 8, 3, 0, 0, 0, 3, 0, 0, 0, 2, 0, 0, 0, 2,
                               0, 51, 102, 255, 1, 2, 3, 4, 5, 6, 7, 8};
static float pixels[8];

static void read_two(void *path)
{
    fb_read_idx(path, 2, 2, pixels);
}

static char *zipped(size_t *size)
{
    const char *path = scratch_file("", 0);
    gzFile file = gzopen(path, "wb");
    gzwrite(file, good, sizeof good);
    gzclose(file);
    char *bytes = FB_NEW(char, ROOM);
    FILE *packed = fopen(path, "rb");
    assert_non_null(packed);
    *size = fread(bytes, 1, ROOM, packed);
    fclose(packed);
    return bytes;
}

static void refuses(const void *bytes, size_t size, const char *words)
{
    char *path = fb_text("%s", scratch_file(bytes, size));
    assert_refused(read_two, path, words);
    assert_non_null(strstr(fb_message(), path));
}

static void refuses_with(int at, uint8_t byte, const char *words)
{
    uint8_t bytes[sizeof good];
    memcpy(bytes, good, sizeof good);
    bytes[at] = byte;
    refuses(bytes, sizeof bytes, words);
}

TEST(plain_and_zipped_read_alike)
{
    size_t size = 0;
    const char *packed = zipped(&size);
    const char *paths[] = {scratch_file(good, sizeof good), scratch_file(packed, size)};
    for (int t = 0; t < 2; t++) {
        memset(pixels, 0, sizeof pixels);
        fb_read_idx(paths[t], 2, 2, pixels);
        assert_near(pixels[1], 0.2, 1e-7);
        assert_near(pixels[3], 1, 0);
        assert_near(pixels[7], 4 / 255.0, 1e-9);
    }
}

TEST(a_cut_file_is_refused_wherever_it_ends)
{
    size_t size = 0;
    const char *packed = zipped(&size);
    for (size_t cut = 0; cut < size; cut++) {
        refuses(packed, cut, "");
    }
    for (size_t cut = 4; cut < sizeof good; cut++) {
        refuses(good, cut, "cut short");
    }
}

TEST(a_wrong_file_is_refused_by_name)
{
    refuses("<html>404 Not Found</html>", 26, "web page");
    refuses_with(DIMENSIONS, 1, "labels");
    refuses_with(ENTRY_TYPE, 9, "not an IDX file");
    refuses_with(COUNT_HIGH, 255, "oversized");
    refuses_with(COUNT_LOW, 2, "oversized");
    refuses_with(COUNT_LOW, 1, "2 are needed");
    refuses_with(HEIGHT_LOW, 28, "28 by 2");
    assert_refused(read_two, "no-such-file", "no-such-file: No such file");
}

TEST(damaged_files_are_refused_or_read_in_range)
{
    const long rounds = fuzz_rounds(3000);
    gsl_rng *random = fb_random(1);
    size_t packed_size = 0;
    const char *packed = zipped(&packed_size);
    for (long t = 0; t < rounds; t++) {
        const fb_block *mark = fb_mark();
        const bool is_packed = gsl_rng_uniform(random) < 0.5;
        const bool is_resized = gsl_rng_uniform(random) < 0.2;
        const unsigned long edits = 1 + gsl_rng_uniform_int(random, 3);
        uint8_t bytes[ROOM] = {0};
        size_t size = is_packed ? packed_size : sizeof good;
        memcpy(bytes, is_packed ? (const void *)packed : good, size);
        for (unsigned long edit = 0; edit < edits; edit++) {
            const size_t at = gsl_rng_uniform_int(random, size);
            bytes[at] = (uint8_t)gsl_rng_get(random);
        }
        if (is_resized) {
            size = gsl_rng_uniform_int(random, 2 * size);
        }
        char *path = fb_text("%s", scratch_file(bytes, size));
        if (fb_try(read_two, path) == FB_OK) {
            for (int i = 0; i < FB_COUNT(pixels); i++) {
                assert_true(pixels[i] >= 0 && pixels[i] <= 1);
            }
        } else {
            assert_non_null(strstr(fb_message(), path));
        }
        fb_release(mark);
    }
}
