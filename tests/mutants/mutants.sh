#!/bin/sh
# Shows that the checks can tell a wrong program. It plants each fault of mutants.txt in a
# copy of the code, and requires the fault's judge (an experiment or a file of unit tests) to
# fail, at the quick scale. A fault that stops the compiler or the run is not caught, but
# stops the whole trial.
#
# An entry is three lines: "FINDING JUDGE: what is wrong", the sound code, and the faulty.
# A fault that would change no finding has a dash for FINDING.
set -eu
list=tests/mutants/mutants.txt copy=$B/mutants
mkdir -p "$copy"
rm -rf "$copy/data" "$copy/tests" "$copy/tools"
cp -R Makefile paper.nw data tests tools "$copy"
unset MAKEFLAGS MAKELEVEL MFLAGS
case $MNIST_DIR in [!/]*) MNIST_DIR=$PWD/$MNIST_DIR ;; esac # the copy is another folder
build() {
    make -C "$copy" SCALE=quick SEED="$SEED" SETUP=no "$1" >"$copy/log" 2>&1 </dev/null ||
        { cat "$copy/log" >&2; exit 1; }
}
failures() { # JUDGE
    case $1 in
    tests/*) build "build/$1"
        (cd "$copy" && CMOCKA_MESSAGE_OUTPUT=TAP "build/$1" 2>&1 </dev/null) |
            sed -n '/^not ok [0-9]/s/^not ok [0-9]* - //p' ;;
    *) build "build/results/$1.claims.tsv"
        awk '$NF == "fail" { print $1 }' "$copy/build/results/$1.claims.tsv" ;;
    esac
}

# Only a failure among a finding's own checks counts for it.
sed -n 's/^\\finding{\([^}]*\)}{\([^}]*\)}.*/\2 \1/p' paper.nw >"$copy/findings"
belonging_to() { # FINDING, or - for any
    pattern=$(sed -n "s/^$1 //p" "$copy/findings" | sed 's/[.+]/[&]/g; s/\*/.*/g')
    [ "$1" != - ] || pattern='.*'
    grep -xE "$pattern" || true
}
unguarded=0
while read -r finding _; do
    if ! grep -q "^$finding " "$list"; then
        echo "NO FAULT is planted for the finding '$finding'"
        unguarded=$((unguarded + 1))
    fi
done <"$copy/findings"

# A judge that fails everything proves nothing, so each must first pass the sound code.
sed -n 's/^[a-z-]* \([a-z][^ :]*\):.*/\1/p' "$list" | sort -u | while read -r judge; do
    failed=$(failures "$judge")
    [ -z "$failed" ] || { echo "$judge fails with no fault planted: $failed" >&2; exit 1; }
    echo "sound    $judge"
done
caught=0 survived=0
while read -r finding judge fault && read -r OLD && read -r NEW; do
    file=$(sh tests/mutants/plant.sh "$OLD" "$NEW" "$copy")
    failed=$(failures "${judge%:}")
    cp "$file" "$copy/$file"
    failed=$(echo "$failed" | belonging_to "$finding")
    if [ -n "$failed" ]; then
        echo "caught   $finding: $fault, by $(echo "$failed" | awk 'NR == 1 { first = $0 }
            END { print first (NR > 1 ? " and " NR - 1 " more" : "") }')"
        caught=$((caught + 1))
    else
        echo "SURVIVED $finding: $fault"
        survived=$((survived + 1))
    fi
done <"$list"
echo "mutants: $caught caught, $survived survived, $unguarded findings without one"
[ "$survived $unguarded" = "0 0" ] && [ "$caught" -gt 0 ]
