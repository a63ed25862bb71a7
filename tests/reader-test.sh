#!/bin/sh
# Reading, as a user of the program meets it: the options, the advice, and a second file.
. tests/cases.sh

freqbias() { "$BUILD/freqbias" "$@" >out 2>log; }
refused() { # WORDS ARGUMENT...
    words=$1 status=0
    shift
    freqbias "$@" || status=$?
    [ "$status" = 2 ] && [ ! -s out ] && says "$words"
}
fact() { sed -n "s/^# $1: //p" out; }
points() { grep -v '^#' out | cut -f 2-4; }
places() { # HEADER: three places and their values
    printf '%s\n' "$1" 30.5,-90.25,1 -45.75,135.5,2 10,20,4
}
gives_the_places() { # ARGUMENT...
    places lat,lon,value | freqbias weights -
    points >wanted
    freqbias weights "$@"
    points | cmp - wanted
}
predict() { freqbias train --steps 1 --width 100 "$@"; }

test_the_advice_settles_the_doubt() {
    places lat_s,lon_s,value >unclear
    refused '--rename 1=lat,2=lon' weights unclear
    gives_the_places unclear --rename 1=lat,2=lon
    places lat,lon,value | sed 's/^/#a,/; 1s/#a/name/; 2s/#//' >marked
    refused "--comment '# '" weights marked
    gives_the_places marked --comment '# '
    places lat,lon,value | iconv -t UTF-16LE >wide
    refused '--encoding UTF-16LE' weights wide
    gives_the_places wide --encoding UTF-16LE
    places lat,lon,weight >animals
    refused '--method kernel' weights animals
    gives_the_places animals --method kernel
    printf 'lat;lon;value\n10;20;1,234\n' >thousands
    refused --decimal weights thousands --value value
    freqbias weights thousands --value value --decimal point
    [ "$(fact weighted_mean)" = 1234 ]
}
test_marks_of_missing_values_add_up() {
    places lat,lon,value >gaps
    printf '%s\n' 5,5,-999 6,6,-888 >>gaps
    refused '--missing -999' weights gaps --value value
    gives_the_places gaps --value value --missing -999,-888 --skip-invalid
}
test_a_gzipped_pipe_is_read_whole_or_refused() {
    places lat,lon,value | gzip >packed
    gives_the_places packed
    echo 1,2,3 >>packed
    refused 'left over' weights - <packed
}
test_two_files_must_share_a_frame() {
    places dec,ra,value >equatorial
    places glat,glon,value >galactic
    refused "--rename '1=glat,2=glon'" train equatorial --steps 1 --predict galactic
    predict equatorial --predict galactic --rename 1=glat,2=glon
    [ -n "$(fact test_error)" ]
    freqbias points --kind latlon --count 8
    mv out grid
    predict equatorial --predict grid
}
test_a_title_in_the_first_file_costs_the_second_no_rows() {
    { echo Readings && echo of one day && places lat,lon,value; } >titled
    places lat,lon,value >plain
    predict titled --first-line 3 --predict plain
    [ "$(fact predict_lines_read)" = '3 data, 1 header' ]
    tail -n 3 plain >bare
    refused 'looks like a row' train titled --first-line 3 --as latlon --value 3 --steps 1 \
        --predict bare
}
test_a_doubt_in_the_second_file_can_be_settled_apart() {
    places lat,lon,value >first
    printf 'X,Y\n-90.25,30.5\n135.5,-45.75\n' >map
    refused 'pass it through freqbias weights' train first --steps 1 --predict map
    freqbias weights map --columns 2,1 --as latlon
    mv out plain
    predict first --predict plain
    [ "$(fact predict_lines_read | cut -d , -f 1)" = '2 data' ]
}
test_kept_columns_do_not_displace_the_coordinates() {
    places to_lat,to_lon,value | sed '1s/$/,lat,lon/; 2,$s/$/,7,8/' >journeys
    freqbias weights journeys --columns to_lat,to_lon --keep lat,lon
    mv out printed
    gives_the_places printed
}
test_points_that_share_a_voronoi_cell_are_noted() {
    { places lat,lon,value && echo 10.00004,20,5; } >twins
    freqbias weights twins --method voronoi
    says 'share its Voronoi cell'
}

run_cases
