#!/bin/sh
# Prints the linker's list of what the shared library exports: only the functions that the
# header declares, so that all else is free to change.
set -eu
echo '{ global:'
sed -n '/^typedef/!s/^[a-z].*[ *]\(fb_[a-z0-9_]*\)(.*/    \1;/p' "$B/include/freqbias.h"
echo 'local: *; };'
