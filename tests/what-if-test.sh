#!/bin/sh
# Tries of the real figures: the three that the document prints, and a user's points.
. tests/cases.sh

try() { make --no-print-directory -C "$TOP" B="$SCRATCH/build" SETUP=no "$@" >log 2>&1; }
folder() { tail -n 1 log; }
printed() { # N: run the Nth command that the document prints
    # shellcheck disable=SC2046 # its words are the arguments
    try $(sed -n 's/^\\item.*texttt{make \(try-[^}]*\)}.*/\1/p' "$TOP/paper.nw" | sed -n "$1p")
}
failures() { grep -c 'fail$' "$(folder)/claims.tsv" || true; }
widest_band() {
    awk -F '\t' '!/^#/ && $6 - $5 > widest { widest = $6 - $5 } END { print widest + 0 }' \
        "$(folder)/spread.tsv"
}
is_true() { awk "BEGIN { exit !($1) }"; }

test_a_narrow_network_from_a_small_start_fails_the_law_and_says_so() {
    printed 1
    [ "$(failures)" -gt 30 ]
    says "$(failures)"
    [ -s "$(folder)/headline.png" ]
    grep -qx '# WIDTH: 60' "$(folder)/spread.tsv"
}
test_few_even_neurons_keep_to_the_law() {
    printed 2
    [ "$(grep -c 'pass$' "$(folder)/claims.tsv")" = 63 ]
    [ "$(failures)" = 0 ]
}
test_a_steep_loss_gives_each_network_a_leak_of_its_own() {
    printed 3
    is_true "$(widest_band) > 0.1"
}
test_the_order_of_the_points_does_not_matter() {
    small='WIDTH=2000 ORDERS=0 STEPS=200 SEEDS=2'
    # shellcheck disable=SC2086 # a list of settings
    try try-circle-seeds $small
    grep -v '^#' "$(folder)/spread.tsv" >in-order
    "$BUILD/freqbias" points --kind paper-circle | grep -v '^#' | cut -f 1,2 >listed
    { head -n 1 listed; sed 1d listed | sort -k 2; } >shuffled
    # shellcheck disable=SC2086 # a list of settings
    try try-circle-seeds $small POINTS="$PWD/shuffled"
    says 'exact to degree 55'
    grep -v '^#' "$(folder)/spread.tsv" | paste in-order - |
        awk -F '\t' 'NR > 1 && ($4 - $10) ^ 2 > 1e-12 { bad = 1 } END { exit bad || NR < 100 }'
}
test_a_bad_value_is_refused_by_name() {
    for setting in WIDTH=61 WIDTH=many KAPPA=0 INIT=wide ORDERS=2,1 ORDERS=1:0:2 TARGET=1.5 \
        TARGET=1-99 LMAX=4 STEPS=0 SEEDS=1,2; do
        fails try try-headline "$setting"
        grep -qE "${setting%=*} (must|is)" log
    done
}

run_cases
