#!/bin/sh
# Usage: sh export.sh FIGURE. Writes a folder that needs nothing from this repository: the
# figure as a vector PDF, CM centimetres wide, its tables, and one script that draws it.
set -eu
. tools/make/common.sh
cm=${CM:-${WIDTH:-15}}
cm=${cm%cm}
start_draft export
for table in $(listed tables "$1"); do
    # A plot may name a table that only a try writes.
    [ ! -e "$B/results/$table.tsv" ] || cp "$B/results/$table.tsv" "$draft/results"
done

# A figure that travels loses its caption, and the warnings of the first page with it.
{
    for run in $(listed runs "$1"); do
        echo "# Made by the experiment $run, with seed $SEED at $SCALE scale."
    done
    stand_ins "$1" | tr -d '\r' | sed 's/^/# That run did not use the default /; s/$/./'
    failed_checks "$1" "$B/results" | sed 's/^/# FAILED in that run: /'
    echo "cm = $cm # the width"
} | draw_alone "$1" "$draft"
rm "$draft/$1.png"

if awk "BEGIN { exit !($cm < 12) }" && ! grep -q 'panels(' "$B/src/plots/$1.gp"; then
    echo "This figure does not stack its panels, so its lettering has shrunk with it."
fi
hand_over "$draft" "export/$1"
