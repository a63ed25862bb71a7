#!/bin/sh
# Usage: sh install.sh install|uninstall. An installation is a program, a header, a library in
# both forms, two manual pages and a pkg-config file, and uninstall takes just those away.
# DESTDIR, which packagers use, moves the files but not the prefix that is written in them.
set -eu
case $PREFIX in \~ | \~/*) PREFIX=$HOME${PREFIX#\~} ;; esac # some shells leave the tilde
case $PREFIX in /*) ;; *) echo "PREFIX must be an absolute path" >&2; exit 1 ;; esac
to=$DESTDIR$PREFIX
files="bin/freqbias lib/libfreqbias.a lib/libfreqbias.so.1 include/freqbias.h
    share/man/man1/freqbias.1 share/man/man3/freqbias.3 lib/pkgconfig/freqbias.pc"
if [ "$1" = uninstall ]; then
    for file in $files lib/libfreqbias.so; do rm -f -- "$to/$file"; done
    exit
fi

# The rpath lets a program run from any prefix. A program that uses ours nearly always calls
# libm itself; the other libraries are needed only for static linking.
{
    printf 'prefix=%s\n' "$PREFIX" | sed 's/[ \\#"'\'']/\\&/g'
    echo "libdir=\${prefix}/lib"
    echo "Name: freqbias"
    echo "Description: Frequency bias of wide ReLU networks on your own points"
    echo "Version: $VERSION"
    echo "Cflags: -I\${prefix}/include"
    echo "Libs: -L\${libdir} -Wl,-rpath,\${libdir} -lfreqbias -lm"
    echo "Libs.private: -fopenmp $LDFLAGS $LDLIBS"
} >"$B/freqbias.pc"

# Every file is copied before any is replaced, so a full disk leaves the old ones working.
trap 'for file in $files; do rm -f -- "$to/$file.part"; done' EXIT
trap 'exit 1' HUP INT TERM
set -- "$B/freqbias" "$B/libfreqbias.a" "$B/libfreqbias.so.1" "$B/include/freqbias.h" \
    tools/program/freqbias.1 tools/library/freqbias.3 "$B/freqbias.pc"
for file in $files; do
    case $file in bin/*) mode=755 ;; *) mode=644 ;; esac
    install -D -m $mode -- "$1" "$to/$file.part"
    shift
done
for file in $files; do
    mv -fT -- "$to/$file.part" "$to/$file"
    printf 'install %s\n' "$to/$file"
done
ln -sf libfreqbias.so.1 "$to/lib/libfreqbias.so"
