#include "library/commands/settle.h"
#include "support/error.h"
#include "library/commands/answer.h"
#include "library/commands/catalogue.h"
#include "library/commands/parse.h"

double fb_settle(fb_answer *answer, fb_setting setting, double usual)
{
    fb_require(setting.text || !isnan(usual), "--%s is needed", setting.name);
    fb_require(setting.count <= 1, "--%s takes a number here, not the list '%s'",
               setting.name, setting.text);
    const double value = setting.text ? setting.number : usual;
    fb_add_number(answer, setting.name, value);
    return value;
}

double fb_settle_if_given(fb_answer *answer, fb_setting setting)
{
    return setting.text ? fb_settle(answer, setting, FB_NEEDED) : 0;
}

int fb_settle_choice(fb_answer *answer, fb_setting setting, int usual)
{
    const fb_option *option = fb_find_option(setting.name);
    fb_require(setting.text || usual >= 0, "--%s is needed: %s", setting.name,
               fb_alternatives(option));
    const int place = setting.text ? (int)setting.number : usual;
    fb_add_fact(answer, setting.name, option->type.names[place]);
    return place;
}

const char *fb_settle_text(fb_answer *answer, fb_setting setting, const char *usual)
{
    const char *text = setting.text ? setting.text : usual;
    if (text) {
        fb_add_fact(answer, setting.name, text);
    }
    return text;
}

fb_setting fb_settle_list(fb_answer *answer, fb_setting setting, const char *usual)
{
    fb_require(fb_settle_text(answer, setting, usual), "--%s is needed", setting.name);
    return setting.text ? setting : fb_parse_setting(fb_find_option(setting.name), usual);
}

void fb_limit(fb_setting setting, double high)
{
    for (int j = 0; j < setting.count; j++) {
        fb_require(setting.list[j] <= high, "--%s takes a number up to %.10g here, not %.10g",
                   setting.name, high, setting.list[j]);
    }
}

bool fb_asks_for_a_rule(const fb_options *options)
{
    return options->method.text || options->degree.text || options->bandwidth.text;
}
