#!/bin/sh
# Prints the address that the site links to: REPOSITORY, or else this clone's origin, if that
# is an https address. A name or token before the host must not be published, and is cut off.
set -eu
address=${REPOSITORY:-$(git config --file .git/config remote.origin.url 2>/dev/null || true)}
printf '%s\n' "${address%.git}" | sed -n 's|^https://\([^/]*@\)\{0,1\}|https://|p'
