#!/bin/sh
# shellcheck disable=SC2086 # the flags are lists of words
set -u
status=0
echo "lint    width"
awk '/^@( |$)/ { code = 0 }
    code { text = $0; gsub(/[\200-\277]/, "", text) }
    code && length(text) > 94 && !/<</ { print "paper.nw:" NR ": too wide"; bad = 1 }
    /^<<.*>>=$/ { code = 1 }
    END { exit bad }' paper.nw || status=1
echo "lint    shell"
find "$B/src" tools tests .ci \( -name '*.sh' -o -name run \) -exec shellcheck -x {} + || status=1
echo "lint    Python"
flake8 --max-line-length 94 "$B/src" tests || status=1
find "$B/src" tests/bench -name '*.py' -print0 | xargs -0 -r -n 1 mypy --strict --no-error-summary \
    --cache-dir "$B/linted/mypy" --no-site-packages --ignore-missing-imports \
    --allow-subclassing-any --allow-untyped-decorators --no-warn-return-any || status=1
echo "lint    Lua and JavaScript"
luacheck -qq --formatter plain tools/web || status=1
NODE_PATH=/usr/share/nodejs eslint --format unix tools/web tests/web || status=1
echo "lint    format, warnings, each header alone, and clang-tidy"
mkdir -p "$B/linted"
TOOLS=$($CC --version; clang-format --version; clang-tidy --version; cat .clang-*)
export TOOLS
find "$B/src" tools tests -name '*.[ch]' | sort |
    xargs -P "$(nproc)" -n 1 sh tools/make/lint-c.sh || status=1
echo "lint    threads"
if grep -rn '^#pragma omp parallel' paper.nw tools | grep -vF 'num_threads(fb_threads())'; then
    echo "the loops above need num_threads(fb_threads())" >&2
    status=1
fi
echo "lint    layers"
layer() { # FOLDER, and the layers that it may use besides itself
    if $CC $LANGUAGE_FLAGS -MM -I"$B/src" -Itools "$1"/*.c | tr ' ' '\n' | grep '\.h$' |
        sed "s|^${B#./}/src/||; s|^tools/||" | sort -u | grep -vE "^(/|(${1##*/}|$2)/)"; then
        echo "the layer $1 may not use the headers above" >&2
        status=1
    fi
}
base='support|numerics|geometry'
core="$base|theory|learning|comparison"
layer tools/support support
layer "$B/src/numerics" support
for folder in geometry theory learning; do layer "$B/src/$folder" "$base"; done
layer "$B/src/comparison" "$core"
layer "$B/src/lab" "$core"
layer "$B/src/experiments" "$core|lab|library"
layer tools/reader "$base"
layer tools/library "$core"
layer tools/library/commands "$core|reader|library"
layer tools/program "$core|reader|library"
if grep -n '^#include "library/' paper.nw | grep -v freqbias.h; then
    echo "of the library, paper.nw may include only freqbias.h" >&2
    status=1
fi
[ "$status" = 0 ] && echo "lint    clean"
