/* The command loss, for a researcher who wants our loss and not our network. It has the
   weights that train would use. A factor too large to print is refused before any work. */
#include "library/freqbias.h"
#include "support/memory.h"
#include "numerics/operator.h"
#include "geometry/points.h"
#include "reader/rows.h"
#include "library/choice.h"
#include "library/rule.h"
#include "library/commands/answer.h"
#include "library/commands/job.h"
#include "library/commands/options.h"
#include "library/commands/source.h"
#include "library/commands/weighing.h"

void fb_run_loss(const fb_options *options, fb_answer *answer)
{
    const fb_source source = fb_read_source(options, FB_POINTS_ONLY, answer);
    const fb_data data = source.data;
    fb_loss_choice choice = fb_choose_loss(options, data.X, FB_SOBOLEV, answer);
    const int n = data.X.n, J = fb_factor_columns(data.X, choice);
    const fb_weighing chosen = fb_choose_rule(options, source, FB_TO_FIT, answer);
    const fb_operator *H = NULL;
    if (choice.kind == FB_FLAT || chosen.rule.method == FB_KERNEL) {
        H = fb_matrix_if_room(data.X); /* for either, the choice has made sure of room */
        choice.H = *H;
    }
    const fb_points X = fb_weigh_for_loss(chosen, choice, H, answer);
    if (data.value) {
        fb_require_seen(options, X, choice, data.value);
    }
    const double *B = fb_factor(X, choice);
    fb_add_lines(answer, data);
    for (int j = 0; j < J; j++) {
        fb_add_column(answer, fb_text("b%d", j + 1), n, B + j * n);
    }
    fb_add_column(answer, "value", n, data.value);
    fb_add_kept(answer, data);
}
