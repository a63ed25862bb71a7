#!/bin/sh
# A checkout of tests/miniature.nw, with the real Makefile, scripts and style.

checkout() {
    cp "$TOP/Makefile" .
    cp "$TOP/tests/miniature.nw" paper.nw
    mkdir -p tools/library
    echo '#define FB_VERSION "9.8.7"' >tools/library/freqbias.h
    cp -R "$TOP/tools/make" tools
}
build() { make SETUP=no "$@" >log 2>&1; }
# A program that converts a user's file by copying it.
with_a_program() {
    mkdir tools/program
    cat >tools/program/main.c <<'END'
#include <unistd.h>
int main(int argc, char **argv) { return execlp("cat", "cat", "--", argv[argc - 1], NULL); }
END
}
with_a_stand_in() { edit 's|"id\\tvalue\\n|&stand-in/images\\tOther-set\\n|'; }
edit() { sed -i "$1" paper.nw; }
