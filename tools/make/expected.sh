#!/bin/sh
# Makes this run the reference. The lengths of its runs are kept as well: later builds start
# the longest first, and the document quotes them.
set -eu
if [ "$SEED $SCALE" != "1 full" ] || grep -q '^stand-in/' "$B"/results/*.numbers.tsv; then
    echo "The reference must be a full run with seed 1, on the default points and MNIST." >&2
    exit 1
fi
{
    printf 'experiment\tseconds\n'
    sed -n "s|^experiments/\(.*\)\.c$|$B/seconds/\1|p" "$B/roots" | xargs sort -k 2,2nr
} >"$B/seconds.part"
mv "$B/seconds.part" data/seconds.tsv
# shellcheck disable=SC2046 # a list of names
sh tools/make/weave.sh $(sed -n 's|^ROOTS += experiments/\(.*\)\.c$|\1|p' "$B/deps.mk")
cp "$B/claims.tsv" "$B/paper.pdf" data/expected/
