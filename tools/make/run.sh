#!/bin/sh
set -eu
work=$B/results/$1-running
rm -rf "$work" "$B/results/$1".*
mkdir -p "$work"
echo "run     $1"
READS=$(sed -n 's|^/\* Reads: \(.*\) \*/$|\1|p' "$B/src/experiments/$1.c")
export READS
start=$(date +%s)
# shellcheck disable=SC2086 # RUN is a command and its arguments
OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1 ${RUN:-} \
    "$B/bin/$1" "$work" "$B/inputs" "$SEED" "$SCALE"
for file in "$work"/*; do
    [ "$file" = "$work/claims.tsv" ] || mv "$file" "$B/results/$1.${file##*/}"
done
mv "$work/claims.tsv" "$B/results/$1.claims.tsv"
rmdir "$work"
seconds=$(($(date +%s) - start))
mkdir -p "$B/seconds"
printf '%s\t%s\n' "$1" "$seconds" >"$B/seconds/$1"
echo "done    $1 ($seconds s)"
