#!/bin/sh
# Usage: sh plant.sh OLD NEW COPY. Writes one source, with OLD replaced, into the folder COPY,
# and prints its name. Exactly one line of paper.nw and tools/ must hold OLD, so that an entry
# which has fallen behind the code stops the trial, and cannot pass for a survivor.
set -eu
places=$(grep -rnF --include='*.c' --include=paper.nw -e "$1" paper.nw tools) || true
count=$(printf '%s' "$places" | grep -c '') || true
[ "$count" = 1 ] || { printf '%s lines of the code hold: %s\n' "$count" "$1" >&2; exit 1; }
file=${places%%:*}
mkdir -p "$(dirname "$3/$file")"
OLD=$1 NEW=$2 awk '(at = index($0, ENVIRON["OLD"])) {
        $0 = substr($0, 1, at - 1) ENVIRON["NEW"] substr($0, at + length(ENVIRON["OLD"]))
    }
    { print }' "$file" >"$3/$file"
echo "$file"
