#!/bin/sh
# Writes each root of paper.nw to its file, and then lists the roots for make. Each C root is
# tangled twice. The copy in src/ is plain, so that a new line of prose changes no C and
# reruns nothing. The copy in lines/ has #line directives, so that messages can point into
# paper.nw.
#
# deps.mk is written last, so a file that a killed tangle left half written is never read.
set -eu
if grep -q "$(printf '\r')$" paper.nw; then
    echo 'paper.nw has Windows line ends (CRLF). Use dos2unix on it, or clone again.' >&2
    exit 1
fi
write_deps() {
    (cd "$B/src" && find . -type f) | cut -c 3- | sort >"$B/roots"
    awk -f tools/make/catalogue.awk paper.nw >"$B/catalogue"
    awk -f tools/make/deps.awk "$B/roots" "$B/catalogue" paper.nw >"$B/deps.part"
    mv "$B/deps.part" "$B/deps.mk"
}

# A release tarball comes ready tangled, for as long as its document is untouched.
if cksum <paper.nw | cmp -s - tangled/cksum; then
    cp -R tangled/src tangled/lines "$B"
    write_deps
    exit
fi

# To noweb a misspelt chunk name is just a new root, and its code would silently drop out of
# the program. So we insist that every chunk used is defined, and that every root is a file.
noweb=$(sed -n 's/^LIB=//p' "$(command -v notangle)")
(cd "$B" && "$noweb/markup" paper.nw >paper.markup)
roots=$(awk '
    function fault(at, text) { print "paper.nw:" at + 1 ": " text | "cat >&2"; bad = 1 }
    /^@nl$|^@index nl$/ { line++ }
    /^@defn / && !(substr($0, 7) in defined) { defined[substr($0, 7)] = line }
    /^@use / { used[substr($0, 6)] = line }
    END {
        for (name in used)
            if (!(name in defined)) fault(used[name], "undefined chunk: " name)
        for (name in defined)
            if (name ~ /^[a-z\/-]*[a-z0-9-]*\.[a-z0-9]+$/) print name
            else if (!(name in used)) fault(defined[name], "unused chunk: " name)
        exit bad
    }' "$B/paper.markup")

# Nearly all of the tangler's time goes into reading the document, so we ask it for every root
# in one call. A chunk before each, of a form feed and the root's name, tells them apart.
tangle() { # FOLDER ROOTS [OPTION]
    folder=$B/$1 names=$2
    shift 2
    for name in $names; do
        printf '@begin code 0\n@defn start of %s\n@nl\n' "$name"
        printf '@text \f%s\n@nl\n@end code 0\n' "$name"
        set -- "$@" -R"start of $name" -R"$name"
    done >"$folder.starts"
    cat "$B/paper.markup" "$folder.starts" | "$noweb/nt" "$@" >"$folder.all"
    echo "$names" | sed -n 's|/[^/]*$||p' | sort -u | (
        mkdir -p "$folder" && cd "$folder" && xargs mkdir -p
    )
    cut_apart "$folder"
    rm "$folder.starts" "$folder.all"
}
# A file is written only if its text has changed.
cut_apart() {
    awk -v folder="$1" 'BEGIN { RS = "\f" }
        NR > 1 {
            end_of_name = index($0, "\n")
            file = folder "/" substr($0, 1, end_of_name - 1)
            text = substr($0, end_of_name + 1)
            sub(/#line [0-9]+ "paper.nw"\n$/, "", text)
            if ((getline old <file) <= 0) old = "\f"
            close(file)
            if (old != text) { printf "%s", text >file; close(file) }
        }' "$1.all"
}
tangle src "$roots"
tangle lines "$(echo "$roots" | grep '\.[ch]$')" '-L#line %L "%F"%N'
(cd "$B/src" && find . -type f) | cut -c 3- | grep -vxF "$roots" |
    while read -r stale; do rm -f "$B/src/$stale" "$B/lines/$stale"; done
write_deps
