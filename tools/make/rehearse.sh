#!/bin/sh
# LaTeX cannot start until the last experiment has ended, and then runs alone, three times.
# The first pass only collects the headings and labels, which are all in the prose. So we set
# the prose by itself beforehand, and hand its notes to the real weave, which leaves two
# passes. The result is the same, and a rehearsal that fails costs nothing but the third pass.
set -eu
export TOP="$PWD"
cd "$B"
[ ! -e tex/paper.aux ] || exit 0
mkdir -p rehearsal tex
SCALE=quick awk -f "$TOP/tools/make/values.awk" paper.nw >rehearsal/values.tex || exit 0
awk -f "$TOP/tools/make/facts.awk" catalogue >>rehearsal/values.tex
awk '/^<<.*>>=$/ { code = 1 } /^@( |$)/ { code = 0 } !code' paper.nw |
    noweave -delay >rehearsal/paper.tex
cp "$TOP"/tools/make/paper.sty "$TOP"/tools/make/macros.tex rehearsal
cd rehearsal
no_figures='\AtBeginDocument{\renewcommand\includegraphics[2][]{\mbox{}}}'
if pdflatex -draftmode -halt-on-error -interaction=batchmode -jobname=paper \
    "$no_figures\\input{paper}" >/dev/null; then
    mv paper.toc paper.out paper.aux ../tex
fi
rm -f paper.toc paper.out paper.aux
