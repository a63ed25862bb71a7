#!/bin/sh
# Usage: sh lint-c.sh FILE. Examines one C file. The analyser is slow, so a pass is remembered
# under a digest of all that decided it: the tools, this script, the file and its headers.
# shellcheck disable=SC2086 # the flags and file names are lists of words
set -u
folders="-Itools -idirafter tools/library -Itests"
inputs=$($CC $LANGUAGE_FLAGS -I"$B/src" $folders -MM -xc "$1" | tr ' ' '\n' |
    grep -E '\.(c|h|def)$')
digest=$({ echo "$TOOLS $LANGUAGE_FLAGS"; cat "$0" "$1" $inputs; } | sha256sum | cut -c 1-64)
[ ! -e "$B/linted/$digest" ] || exit 0
status=0

# Versions of clang-format disagree about an enum on one line, an OpenMP directive, and a star
# after a cast in FB_NEW. We hide just those, and keep the numbering of the lines.
sed -E -e 's/^( *)(typedef )?enum [a-z_ ]*\{.*\}[^;]*;/\1enum hidden;/' \
    -e '/^#pragma omp .*\\$/,/[^\\]$/s/.*/#pragma omp/' \
    -e 's/^#pragma omp .*/#pragma omp/' \
    -e 's|(FB_NEW\([^,]*, \(long\)[^ ]*) \* |\1 / |g' "$1" |
    clang-format --style=file:.clang-format --assume-filename="$1" --dry-run --Werror ||
    status=1

# A header is compiled with nothing before it, which shows that it includes all that it uses.
# .clang-tidy names its checks one by one, so that a newer version brings no new rules.
case $1 in "$B"/src/*) file=$B/lines/${1#"$B"/src/} ;; *) file=$1 ;; esac
flags="$LANGUAGE_FLAGS -I$B/lines $folders"
warnings='-Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes'
case $file in
tests/*.h) $CC $flags -fsyntax-only -Werror -include "$file" -xc /dev/null || status=1 ;;
*.h) $CC $flags -fsyntax-only -Wall -Werror -include "$file" -xc /dev/null || status=1 ;;
*.c)
    $CC $flags -fsyntax-only $warnings -Werror "$file" || status=1
    clang-tidy --quiet --config-file=.clang-tidy "$file" -- \
        ${flags%-fopenmp*}${flags#*-fopenmp} -fno-caret-diagnostics || status=1 ;;
esac
[ "$status" = 0 ] && : >"$B/linted/$digest"
