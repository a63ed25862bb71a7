#!/bin/sh
# Prints the sphere's points as a plain table. The program reads a user's file for us.
set -eu
[ -n "$SPHERE_POINTS" ] || exec cat data/sphere-2500.tsv
exec "$B/freqbias" weights -- "$SPHERE_POINTS"
