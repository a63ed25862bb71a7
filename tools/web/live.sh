#!/bin/sh
# Compiles live.c and the modules under it to WebAssembly, and exports what live.h declares.
# Those modules also serve spheres, through routines that the circle never calls. absent.txt
# lists them, so that any other gap is an error here and not in the reader's browser.
# shellcheck disable=SC2046 # the exports and the sources are lists of words
set -eu
echo "compile live.wasm"
tools=$PWD/tools
cd "$B/src"
clang --target=wasm32-wasi -mexec-model=reactor -std=c11 -D_XOPEN_SOURCE=700 -DNDEBUG \
    -O2 -fno-math-errno -I. -I"$tools" -idirafter /usr/include -o ../live.part \
    -Wl,--strip-all,--allow-undefined-file="$tools/web/absent.txt",--export=fb_message \
    $(sed -n 's/^[a-z]* \(live_[a-z]*\)(.*/-Wl,--export=\1/p' "$tools/web/live.h") \
    "$tools/web/live.c" "$tools"/web/stand-ins/*.c \
    "$tools/support/memory.c" "$tools/support/report.c" "$tools/support/parallel.c" \
    $(printf 'numerics/%s.c ' algebra operator sample) \
    $(printf 'geometry/%s.c ' points harmonics loss) \
    $(printf 'theory/%s.c ' kernel spectrum matrix predict quadrature) \
    $(printf 'learning/%s.c ' network arcs train) comparison/probe.c
mv ../live.part ../live.wasm
