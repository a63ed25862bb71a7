set encoding utf8
page(mm) = sprintf("set terminal pdfcairo size 15cm,%gcm", mm / 10.0) \
    . " font 'TeX Gyre Pagella,12.5' linewidth 0.9; set output output"
table(name) = "results/" . name . ".tsv"
only(key, value, name) = abs(column(key) - value) < 1e-9 ? column(name) : NaN
of(case, name) = strcol("case") eq case ? column(name) : NaN
s_is(s) = sprintf("{/:Italic s} = %s%g", s < 0 ? "−" : "", abs(s))
titled(case) = case[1:2] eq "s=" ? s_is(real(case[3:])) : \
    case[1:2] eq "l2" ? "{/:Italic L}^2" . case[3:] : case
set datafile separator tab; set datafile columnheaders; set datafile missing NaN
colours = "#0072B2 #D55E00 #009E73 #CC79A7 #E69F00 #56B4E9 #555555"
do for [i = 1:7] { set linetype i linecolor rgb word(colours, i) linewidth 1.5 }
set palette defined (0 "#440154", 1 "#3B528B", 2 "#21918C", 3 "#5EC962", 4 "#DCC41E")
predicted = "with lines dashtype (6,5) linewidth 0.8 linecolor rgb 'black'"
set border 3 linewidth 0.7; set tics nomirror out scale 0.5, 0.25
set key Left reverse samplen 1.5 noautotitle; unset colorbox
set title offset 0, -0.7; set xlabel offset 0, 0.5; set ylabel offset 1.2, 0
set xtics offset 0, 0.3; set ytics offset 0.5, 0
