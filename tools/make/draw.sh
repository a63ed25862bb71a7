#!/bin/sh
# Usage: sh draw.sh FIGURE. Draws it once, as a PDF; its PNG is a rendering of that.
set -eu
. tools/make/common.sh
echo "draw    $1"
top=$PWD
mkdir -p "$B/figures"
said=$(cd "$B" && LC_ALL=C.UTF-8 gnuplot -d -e "output = 'figures/$1.raw'; scale = '$SCALE'" \
    "$top/tools/make/figure.gp" "src/plots/$1.gp" 2>&1) ||
    { printf '%s\n' "$said" >&2; exit 1; }

# Gnuplot only warns of a curve that has no points, and draws an empty panel. We stop, unless
# this is the quick build, which leaves cases out, or one of this figure's own checks has
# failed: the PDF must still show that, and the picture will not be published.
if [ "$SCALE" = full ] && printf '%s\n' "$said" | grep -i warning >&2; then
    echo "plots/$1.gp asks for something that its tables do not hold" >&2
    [ -n "$(failed_checks "$1" "$B/results")" ] || exit 1
fi
finish_pdf "$B/figures/$1"
