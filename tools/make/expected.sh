#!/bin/sh
set -eu
cp "$B/claims.tsv" "$B/paper.pdf" data/expected/
{
    printf 'experiment\tseconds\n'
    sed -n "s|^experiments/\(.*\)\.c$|$B/seconds/\1|p" "$B/roots" | xargs sort -k 2,2nr
} >data/seconds.tsv
