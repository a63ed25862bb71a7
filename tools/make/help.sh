#!/bin/sh
# Prints the targets, from the Makefile's ## comments, and the settings, from paper.nw.
set -eu
sed -n 's/^\([a-z-]*\):.*## /\1\t/p; s/^## \([^:]*\): /\1\t/p' Makefile | expand -t 13
cat <<'END'

To run:     SEED=N  SPHERE_POINTS=FILE  MNIST_DIR=FOLDER  RUN=PREFIX (with -j N)
To export:  CM=15 (the figure's width in centimetres)
To compile: CC  CFLAGS  CPPFLAGS  LDFLAGS  PKG_CONFIG_PATH
Others:     PREFIX  DESTDIR  PYTHON  REPOSITORY=URL (for the site to link to)
            B=FOLDER (build there)  SETUP=no (name missing packages, install none)

To try, with the defaults; each also takes SEED:
END
awk -f tools/make/catalogue.awk paper.nw | awk '$1 == "settings" {
    line = sprintf("  try-%-17s", $2)
    for (i = 3; i <= NF; i++) {
        if (length(line $i) > 92) { print line; line = sprintf("%23s", "") }
        line = line " " $i
    }
    print line
}'
