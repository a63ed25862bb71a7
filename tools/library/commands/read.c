/* The public functions that look into an answer. They cannot fail: what is not there is NULL
   or 0. What they return belongs to the answer. */
#include "library/freqbias.h"
#include "library/commands/answer.h"
#include <string.h>

int fb_answer_rows(const fb_answer *answer)
{
    return answer ? answer->rows : 0;
}

const char *fb_answer_name(const fb_answer *answer, int column)
{
    const bool present = answer && column >= 0 && column < answer->column_count;
    return present ? answer->columns[column].name : NULL;
}

static const fb_column *find_column(const fb_answer *answer, const char *name)
{
    for (int j = 0; answer && name && j < answer->column_count; j++) {
        if (strcmp(answer->columns[j].name, name) == 0) {
            return answer->columns + j;
        }
    }
    return NULL;
}

const double *fb_answer_column(const fb_answer *answer, const char *name)
{
    const fb_column *column = find_column(answer, name);
    return column ? column->number : NULL;
}

const char *fb_answer_text(const fb_answer *answer, const char *name, int row)
{
    const fb_column *column = find_column(answer, name);
    const bool present = column && column->text && row >= 0 && row < answer->rows;
    return present ? column->text[row] : NULL;
}

const char *fb_answer_fact(const fb_answer *answer, const char *key)
{
    for (int j = 0; answer && key && j < answer->fact_count; j++) {
        if (strcmp(answer->facts[j].key, key) == 0) {
            return answer->facts[j].text;
        }
    }
    return NULL;
}
