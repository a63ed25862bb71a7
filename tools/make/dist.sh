#!/bin/sh
# Packs a tarball for someone who wants the program and has no noweb. To the files that git
# tracks it adds the tangled sources, and the checksum of the document that they came from.
# Its order, owners, modes and dates are fixed, so the same tree packs to the same bytes.
set -eu
name=freqbias-$VERSION
draft=$(mktemp -d "$B/dist.XXXXXX")
trap 'rm -rf "$draft"' EXIT
top=$draft/$name
mkdir -p "$top/tangled"

if [ -e .git ]; then
    git -c safe.directory="$PWD" ls-files -z # in a container it is often another user's
elif [ -e tangled/files ]; then
    cat tangled/files
else
    echo "Only a clone or a release tarball says which files belong to freqbias." >&2
    exit 1
fi >"$top/tangled/files"
xargs -0 cp -P --parents -t "$top" -- <"$top/tangled/files"
cp -R "$B/src" "$B/lines" "$top/tangled"
cksum <paper.nw >"$top/tangled/cksum"

tar -C "$draft" --sort=name --owner=0 --group=0 --mode=u+rw,go=rX \
    --mtime="@$SOURCE_DATE_EPOCH" -czf "$draft/part" "$name"
mv "$draft/part" "$B/$name.tar.gz"
echo "$B/$name.tar.gz"
