#!/bin/sh
set -eu
name=$(sed -n 's/^#define FB_VERSION "\(.*\)"/freqbias-\1/p' tools/library/freqbias.h)
top=$B/dist/$name
rm -rf "$B/dist"
mkdir -p "$top/tangled"
cp -R paper.nw Makefile README.md LICENSE CITATION.cff CHANGELOG.md \
    .ci data figures tests tools "$top"
for settings in .clang-* .gitattributes .eslintrc* .luacheckrc; do
    [ ! -e "$settings" ] || cp "$settings" "$top"
done
cp -R "$B/src" "$B/lines" "$top/tangled"
cksum <paper.nw >"$top/tangled/cksum"
tar -C "$B/dist" --sort=name --owner=0 --group=0 --mtime="@$SOURCE_DATE_EPOCH" \
    -czf "$B/dist/part" "$name"
mv "$B/dist/part" "$B/$name.tar.gz"
rm -rf "$B/dist"
echo "$B/$name.tar.gz"
