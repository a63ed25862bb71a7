/* From a request to a whole answer, or none. The request's listener hears only this call. */
#include "library/freqbias.h"
#include "support/error.h"
#include "support/memory.h"
#include "support/report.h"
#include "library/public-call.h"
#include "library/commands/answer.h"
#include "library/commands/catalogue.h"
#include "library/commands/options.h"
#include "library/commands/parse.h"
#include "library/commands/request.h"
#include <stdlib.h>

static int run(const fb_request *request, const char *name, fb_answer *const *answer)
{
    fb_call call;
    FB_ENTER(&call);
    const fb_command *command = fb_find_command(name);
    fb_require(request && answer, "there is no request, or no place for its answer");
    const fb_options options = fb_parse_request(request, command);
    fb_add_fact(fb_allocated(*answer), "freqbias", FB_VERSION);
    fb_add_fact(*answer, "command", name);
    command->run(&options, *answer);
    return fb_leave(&call);
}

int fb_answer_new(const fb_request *request, const char *command, fb_answer **answer)
{
    if (answer) {
        *answer = calloc(1, sizeof(fb_answer));
    }
    const fb_listener before = fb_listen(request ? request->listener : (fb_listener){0});
    const int status = run(request, command, answer);
    fb_listen(before);
    if (answer && status != FB_OK) {
        fb_answer_free(*answer);
        *answer = NULL;
    }
    return status;
}
