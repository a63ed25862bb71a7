#!/bin/sh
# A checkout of tests/miniature.nw, with the real Makefile, scripts and style.

checkout() {
    cp "$TOP/Makefile" .
    cp "$TOP/tests/miniature.nw" paper.nw
    mkdir -p tools
    cp -R "$TOP/tools/make" tools
}
build() { make SETUP=no "$@" >log 2>&1; }
edit() { sed -i "$1" paper.nw; }
