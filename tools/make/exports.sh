#!/bin/sh
set -eu
echo '{ global:'
sed -n '/^typedef/!s/^[a-z].*[ *]\(fb_[a-z0-9_]*\)(.*/    \1;/p' "$B/include/freqbias.h"
echo 'local: *; };'
