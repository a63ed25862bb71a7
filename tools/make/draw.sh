#!/bin/sh
set -eu
echo "draw    $1"
export TOP="$PWD"
cd "$B"
mkdir -p figures
LC_ALL=C.UTF-8 gnuplot -d -e "output = 'figures/$1.raw'; scale = '$SCALE'" \
    "$TOP/tools/make/figure.gp" "src/plots/$1.gp" 2>"figures/$1.log" ||
    { cat "figures/$1.log" >&2; exit 1; }
if [ "$SCALE" = full ] && grep -i warning "figures/$1.log" >&2; then
    echo "plots/$1.gp asks for something that its tables do not hold" >&2
    grep -q 'fail$' results/*.claims.tsv || exit 1
fi
qpdf --deterministic-id --empty --pages "figures/$1.raw" 1-z -- "figures/$1.part"
pdftoppm -png -r 220 -singlefile "figures/$1.part" "figures/$1"
rm "figures/$1.raw" "figures/$1.log"
mv "figures/$1.part" "figures/$1.pdf"
