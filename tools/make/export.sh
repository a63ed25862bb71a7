#!/bin/sh
set -eu
plot=$B/src/plots/$1.gp folder=$B/export/$1
rm -rf "$folder" "$folder.part"
mkdir -p "$folder.part/results"
tables=$(grep -o 'table("[^"]*")' "$plot" | cut -d '"' -f 2 | sort -u)
runs=$(echo "$tables" | cut -d . -f 1 | sort -u)
for table in $tables; do cp "$B/results/$table.tsv" "$folder.part/results"; done
cp "$B/figures/$1.pdf" "$folder.part"
{
    echo "# The figure '$1' of freqbias (GPL-3.0-or-later). To draw it:  gnuplot $1.gp"
    echo "# page(mm), below, sets its size and font; the tables in results/ are its data."
    for run in $runs; do
        echo "# Made by the experiment $run, with seed $SEED at $SCALE scale."
        if grep -q '^stand-in' "$B/results/$run.numbers.tsv"; then
            echo "# That run did not use the default data."
        fi
        awk '$NF == "fail" { print "# FAILED in that run: " $1 }' "$B/results/$run.claims.tsv"
    done
    echo "output = '$1.pdf'; scale = '$SCALE'"
    cat tools/make/figure.gp
    echo
    cat "$plot"
} >"$folder.part/$1.gp"
mv "$folder.part" "$folder"
echo "$folder"
