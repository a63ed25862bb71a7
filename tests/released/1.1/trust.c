#include <freqbias.h>

int main(int argc, char **argv)
{
    fb_init();
    fb_request *request = fb_request_new();
    fb_answer *answer = NULL;
    fb_request_set(request, "file", argc > 1 ? argv[1] : "-");
    const int status = fb_answer_new(request, "weights", &answer);
    puts(status == FB_OK ? fb_answer_fact(answer, "trusted_degree") : fb_message());
    fb_answer_free(answer);
    fb_request_free(request);
    return status;
}
