#!/bin/sh
# Usage: sh weave.sh EXPERIMENT... Sets the document, with those experiments' results in it.
set -eu
echo "weave   paper.pdf"
export TOP="$PWD"
cd "$B"
mkdir -p tex
rm -f paper.pdf
for name; do set -- "$@" "results/$name.claims.tsv" "results/$name.numbers.tsv"; shift; done
awk -f "$TOP/tools/make/values.awk" "$@" paper.nw >tex/values.tex
law=$(sed -n 's|^examples/law.c$|results/law.txt|p' roots)
awk -f "$TOP/tools/make/facts.awk" catalogue ${law:+"$law"} "$@" >>tex/values.tex
cp "$TOP/tools/make/highlight.awk" tex
noweave -delay -filter 'awk -f tex/highlight.awk' -index paper.nw >tex/paper.tex
cp "$TOP"/tools/make/paper.sty "$TOP"/tools/make/macros.tex tex/
cd tex

# The count of pages is among LaTeX's notes, but no page shows it, so it may lag by a pass.
notes() { cat paper.aux paper.toc paper.out 2>/dev/null | grep -av abspage@last | cksum; }
# noweave keeps the lines of paper.tex in step with paper.nw, so errors need only a new name.
pass() { # [OPTION]
    before=$(notes)
    if ! max_print_line=999 pdflatex "$@" -halt-on-error -file-line-error \
        -interaction=batchmode paper.tex >/dev/null; then
        grep -a -A 3 -E '^(!|\./[a-z.]*:[0-9]*:)' paper.log |
            sed 's|^\./paper.tex|paper.nw|' >&2
        echo "LaTeX failed; its log is $B/tex/paper.log" >&2
        rm -f paper.aux paper.out paper.toc
        exit 1
    fi
}

# LaTeX runs until its notes stop changing. The first weave's first pass only finds the page
# numbers, and need not write the pages.
[ -e paper.pdf ] || pass -draftmode
for passes in 1 2 3 4 5 6; do
    pass
    [ "$(notes)" != "$before" ] || break
    [ "$passes" != 6 ] || { echo "LaTeX's page numbers do not settle." >&2; exit 1; }
done
echo "$passes" >passes

# Undefined references and overfull lines are errors too, unless a failed claim has put
# strange numbers in the text: that PDF must still be made.
faults=$(sed -n -e 's/^\(Overfull .hbox.*\) at lines* \([0-9]*\).*/paper.nw:\2: \1/p' \
    -e 's/^LaTeX Warning: \(.* undefined\) on input line \([0-9]*\).*/paper.nw:\2: \1/p' \
    -e 's/^LaTeX Warning: \(Label .* multiply defined\).*/paper.nw: \1/p' paper.log)
if [ -n "$faults" ]; then
    printf '%s\n' "$faults" >&2
    grep -q 'fail$' ../claims.tsv || exit 1
fi
cp paper.pdf paper.part
mv paper.part ../paper.pdf
