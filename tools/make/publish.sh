#!/bin/sh
set -eu
[ "$SEED $SCALE" = "1 full" ] || exit 0
runs=$(grep -o 'table("[a-z0-9-]*' "$B/src/plots/$1.gp" | cut -c 8-)
for run in $runs; do
    if grep -q '^stand-in' "$B/results/$run.numbers.tsv"; then exit 0; fi
done
mkdir -p figures
cmp -s "$B/figures/$1.png" "figures/$1.png" || cp "$B/figures/$1.png" figures/
