/* Reading back the plain tables that we write. It guesses nothing and forgives nothing:
   tables as people save them are the business of tools/reader. */
#include "support/error.h"
#include "support/table.h"
#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

void fb_close(void *file)
{
    fclose(file);
}

char *fb_read_plain(const char *path)
{
    FILE *file = fopen(path, "rb");
    fb_require(file, "%s: %s", path, strerror(errno));
    fb_own(file, fb_close);
    struct stat facts;
    fb_require(fstat(fileno(file), &facts) == 0, "%s: %s", path, strerror(errno));
    const size_t size = (size_t)facts.st_size;
    char *text = FB_NEW(char, facts.st_size + 1);
    fb_require(fread(text, 1, size, file) == size, "%s: cannot be read whole", path);
    return text;
}

static int count_of(char wanted, const char *text)
{
    int count = 0;
    for (; *text; text++) {
        count += *text == wanted;
    }
    return count;
}

fb_plain_table fb_read_table(const char *path)
{
    fb_plain_table table = {.path = path, .text = fb_read_plain(path)};
    char *at = NULL;
    char *header = strtok_r(fb_text("%s", table.text), "\n", &at);
    while (header && *header == '#') {
        header = strtok_r(NULL, "\n", &at);
    }
    fb_require(header && at, "%s: there is no table", path);
    table.rows = count_of('\n', at);
    table.columns = count_of('\t', header) + 1;
    table.names = FB_NEW(const char *, table.columns);
    for (int j = 0; j < table.columns; j++) {
        const int length = (int)strcspn(header, "\t");
        table.names[j] = fb_text("%.*s", length, header);
        header += length + 1;
    }
    table.values = fb_array(table.columns, table.rows);
    for (int i = 0; i < table.rows; i++) {
        for (int j = 0; j < table.columns; j++) {
            char *end = NULL;
            table.values[j * table.rows + i] = strtod(at, &end);
            fb_require(!isspace((unsigned char)*at) && end > at &&
                           *end == (j + 1 < table.columns ? '\t' : '\n'),
                       "%s: row %d is not %d numbers", path, i + 1, table.columns);
            at = end + 1;
        }
    }
    fb_require(!*at, "%s: the last row has no end", path);
    return table;
}

static int place_of(fb_plain_table table, const char *name)
{
    int j = 0;
    while (j < table.columns && strcmp(table.names[j], name) != 0) {
        j++;
    }
    return j;
}

bool fb_table_has(fb_plain_table table, const char *name)
{
    return place_of(table, name) < table.columns;
}

double *fb_table_column(fb_plain_table table, const char *name)
{
    fb_require(fb_table_has(table, name), "%s: there is no column %s", table.path, name);
    return table.values + place_of(table, name) * table.rows;
}

const char *fb_table_fact(fb_plain_table table, const char *key)
{
    const char *start = fb_text("\n# %s: ", key);
    const char *line = strstr(fb_text("\n%s", table.text), start);
    if (!line) {
        return NULL;
    }
    const char *value = line + strlen(start);
    return fb_text("%.*s", (int)strcspn(value, "\n"), value);
}
