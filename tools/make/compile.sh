#!/bin/sh
# Usage: sh compile.sh src|lines STEM. If the compiler has anything to say about a tangled
# file, it is asked again about the copy in lines/, so that its messages point into paper.nw.
#
# A call to an undeclared function is an error: C would take it to return an int, and so give
# a wrong number. The objects also serve the shared library, so they are position-independent;
# but nobody is to replace our functions at run time, and saying so lets them be inlined.
# shellcheck disable=SC2086 # the flags are lists of words
set -eu
object=$B/obj/$2.o
flags="$LANGUAGE_FLAGS -Werror=implicit-function-declaration $CFLAGS"
mkdir -p "${object%/*}"
source=$B/$1/$2.c located=$B/lines/$2.c
case $2 in tools/*) source=$2.c located=$2.c ;; esac
status=0
messages=$($CC $flags -fPIC -fno-semantic-interposition -I"$B/$1" -Itools -c "$source" \
    -MMD -MP -MF "$B/obj/$2.d" -MT "$object" -o "$object.part" 2>&1) || status=$?
if [ -n "$messages" ]; then
    located=$($CC $flags -I"$B/lines" -Itools -c "$located" -o /dev/null 2>&1) || true
    printf '%s\n' "${located:-$messages}" >&2
fi
[ "$status" = 0 ] || exit "$status"
mv "$object.part" "$object"
