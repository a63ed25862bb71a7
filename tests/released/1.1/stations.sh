#!/bin/sh
set -eu
freqbias weights data/stations.csv --plot weights.png >weights.tsv
freqbias tune data/stations.csv --steps 10,300 >tune.tsv
freqbias train data/stations.csv --loss flat --steps 10 --predict data/held-out.csv >test.tsv
freqbias points --kind latlon --count 7200 >grid.tsv
freqbias train data/stations.csv --loss flat --steps 10 --predict grid.tsv \
    --plot map.png >map.tsv
freqbias loss data/stations.csv --sobolev 0.5 >loss.tsv
