#!/bin/sh
# The tarball, make install and make uninstall, and the C example against the installed library.
. tests/cases.sh

PLACE="$SCRATCH/my tools"

test_the_tarball_installs_without_noweb_or_tex() {
    mkdir clone
    for file in Makefile paper.nw data tools; do cp -R "$TOP/$file" clone; done
    (cd clone && git init -q && git add . && echo private | tee data/mine.csv >tools/notes)
    make -C clone SETUP=no dist >log 2>&1
    tar -xzf clone/build/freqbias-*.tar.gz
    ls freqbias-*/data/stations.csv
    [ -z "$(find freqbias-*/ -name mine.csv -o -name notes)" ]
    link_every_command
    rm bin/notangle bin/noweave bin/pdflatex
    PATH="$PWD/bin" make -C freqbias-*/ SETUP=no CFLAGS=-O0 install PREFIX="$PLACE" >log 2>&1
    PATH="$PWD/bin" make -C freqbias-*/ SETUP=no CFLAGS=-O0 install DESTDIR="$PWD/stage" >log 2>&1
    grep -qx prefix=/usr/local stage/usr/local/lib/pkgconfig/freqbias.pc
    mv freqbias-*/ "$SCRATCH/unpacked"
}
test_the_tarball_packs_itself_again_to_the_same_bytes() {
    make -C "$SCRATCH/unpacked" SETUP=no dist >log 2>&1
    cmp "$SCRATCH"/unpacked/build/freqbias-*.tar.gz "$SCRATCH"/the_*/clone/build/freqbias-*.tar.gz
}
test_a_failed_reinstall_leaves_the_old_files() {
    cp -a "$PLACE" before
    (
        trap '' XFSZ
        ulimit -f 100 # as on a full disk
        fails make -C "$SCRATCH/unpacked" SETUP=no CFLAGS=-O0 install PREFIX="$PLACE" 2>&1
    ) 2>&1 | cat >log
    says 'File too large'
    diff -r before "$PLACE"
    rm -r "$SCRATCH/unpacked"
}
test_the_installed_program_runs_and_plots() {
    "$PLACE/bin/freqbias" weights "$TOP/data/stations.csv" --plot weights.png >log
    says '# points: 600'
    [ -s weights.png ]
}
compile() { # SOURCE PROGRAM
    flags=$(PKG_CONFIG_PATH="$PLACE/lib/pkgconfig" pkg-config --cflags --libs freqbias)
    eval "${CC:-cc} -std=c99 -pedantic -Werror -o $2 \"\$1\" $flags"
}
test_a_program_for_the_first_release_still_runs() {
    compile "$TOP/tests/released/program.c" released
    ./released >log
    cmp log "$TOP/tests/released/program.txt"
}
test_private_libraries_are_named_only_for_static_linking() {
    export PKG_CONFIG_PATH="$PLACE/lib/pkgconfig"
    pkg-config --libs freqbias >log
    fails says -lgsl
    flags=$(pkg-config --static --cflags --libs freqbias | sed 's/-lfreqbias/-l:libfreqbias.a/')
    eval "${CC:-cc} -o static \"\$BUILD/src/examples/loss.c\" $flags"
    readelf -d static | fails grep -q 'libfreqbias.so'
    ./static >log
}
test_the_typed_example_runs_on_the_shared_library() {
    compile "$BUILD/src/examples/loss.c" loss
    readelf -d loss | grep -qF '[libfreqbias.so.1]'
    ./loss >log
    says '0.7110 6.2832 3.1416' # pi/8 + 1/pi; the circle's length; half of that
}
test_the_shared_library_exports_just_what_header_and_manual_name() {
    nm -D --defined-only "$PLACE/lib/libfreqbias.so" | awk '{ print $3 }' | sort >exported
    grep -o 'fb_[a-z0-9_]*(' "$PLACE/include/freqbias.h" | tr -d '(' | grep -vx fb_hear | sort -u >log
    [ -s exported ]
    cmp exported log
    while read -r name; do grep -q "$name" "$PLACE/share/man/man3/freqbias.3"; done <exported
}
test_ctypes_loads_the_shared_library() {
    python3 - "$PLACE/lib/libfreqbias.so" <<'END' >log
import ctypes, math, sys
library = ctypes.CDLL(sys.argv[1])
library.fb_message.restype = ctypes.c_char_p
mu = (ctypes.c_double * 4)()
assert library.fb_spectrum(2, 3, mu) == 0 and math.isclose(mu[3], 1 / (9 * math.pi))
assert library.fb_spectrum(2, -1, mu) == 2 and b"lmax" in library.fb_message()
END
}
test_the_example_compiles_against_the_installed_library() {
    compile "$BUILD/src/examples/trust.c" trust
    "$PLACE/bin/freqbias" weights "$TOP/data/stations.csv" >log
    says "# trusted_degree: $(./trust "$TOP/data/stations.csv")"
    fails ./trust absent >log
    says 'absent: No such file'
}
test_uninstall_removes_every_file() {
    [ "$(find "$PLACE" ! -type d | wc -l)" = 8 ]
    # shellcheck disable=SC2088 # the tilde is left for make install to expand
    HOME=$SCRATCH make -C "$TOP" B="$PWD/made" uninstall PREFIX='~/my tools' >log 2>&1
    [ "$(find "$PLACE" ! -type d | wc -l)" = 0 ]
}

run_cases
