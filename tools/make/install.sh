#!/bin/sh
set -eu
case $PREFIX in \~ | \~/*) PREFIX=$HOME${PREFIX#\~} ;; esac
to=$DESTDIR$PREFIX
files="bin/freqbias lib/libfreqbias.a lib/libfreqbias.so.1 include/freqbias.h
    share/man/man1/freqbias.1 share/man/man3/freqbias.3 lib/pkgconfig/freqbias.pc"
if [ "$1" = uninstall ]; then
    for file in $files lib/libfreqbias.so; do rm -f -- "$to/$file"; done
    exit
fi
case $PREFIX in /*) ;; *) echo "PREFIX must be an absolute path" >&2; exit 1 ;; esac
{
    printf 'prefix=%s\n' "$PREFIX" | sed 's/[ \\#"'\'']/\\&/g'
    echo "Name: freqbias"
    echo "Description: Frequency bias of wide ReLU networks on your own points"
    sed -n 's/^#define FB_VERSION "\(.*\)"/Version: \1/p' tools/library/freqbias.h
    echo "Cflags: -I\${prefix}/include"
    echo "Libs: -L\${prefix}/lib -Wl,-rpath,\${prefix}/lib -lfreqbias -fopenmp" \
        "$LDFLAGS $LDLIBS"
} >"$B/freqbias.pc"
set -- "$B/freqbias" "$B/libfreqbias.a" "$B/libfreqbias.so.1" "$B/include/freqbias.h" \
    tools/program/freqbias.1 tools/library/freqbias.3 "$B/freqbias.pc"
for file in $files; do
    case $file in bin/*) mode=755 ;; *) mode=644 ;; esac
    install -D -m $mode -- "$1" "$to/$file"
    printf 'install %s\n' "$to/$file"
    shift
done
ln -sf libfreqbias.so.1 "$to/lib/libfreqbias.so"
