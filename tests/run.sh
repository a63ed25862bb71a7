#!/bin/sh
# Runs the suites side by side and counts their cases.
# Usage: tests/run.sh SANITIZED_BUILD_DIR, from the top of the repository (make test does).
set -eu
BUILD=$(cd "$1" && pwd)
export BUILD OPENBLAS_NUM_THREADS=1
unset MAKEFLAGS MAKELEVEL MFLAGS B SCALE SEED RUN SPHERE_POINTS MNIST_DIR PREFIX DESTDIR
unset MNIST_CACHE POINTS REPOSITORY
# The cases run in folders of their own, so a path to Python must hold from anywhere.
case ${PYTHON:-} in
\~/*) PYTHON=$HOME${PYTHON#\~} ;;
[!/]*/*) PYTHON=$PWD/$PYTHON ;;
esac
rm -rf "$BUILD/logs"
mkdir -p "$BUILD/logs"

# Every suite prints TAP: a line "ok ..." or "not ok ..." for each case.
# shellcheck disable=SC2016 # the inner shell expands these
printf '%s\n' tests/*-test.sh tests/*.c | xargs -P "$(nproc)" -n 1 sh -c '
    name=$(basename "$1")
    case $1 in *.sh) set -- sh "$1" ;; *) set -- "$BUILD/tests/${name%.c}" ;; esac
    log=$BUILD/logs/$name
    CMOCKA_MESSAGE_OUTPUT=TAP "$@" >"$log" 2>&1 || echo "not ok - $name exited with $?" >>"$log"
    if grep -q "^not ok" "$log"; then cat "$log"; fi
    skipped=$(sed -n "s/^1[.][.]0 # SKIP /, skipped because /p" "$log")
    echo "test    $name: $(grep -c "^ok" "$log") passed$skipped"' sh

cat "$BUILD"/logs/* | awk '/^ok/ { passed++ } /^not ok/ { failed++ }
    END { printf "%d passed, %d failed\n", passed, failed; exit failed > 0 || passed == 0 }'
