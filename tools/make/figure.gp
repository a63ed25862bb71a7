# The style that all figures share. Marks and solid lines are measured, and dashes are
# predicted. The colours are Okabe and Ito's and the ramp is close to viridis; both survive
# colour-blindness.
#
# The caller sets `output` and `scale`, and may set the three variables below.
if (!exists("cm")) { cm = 15 }        # the figure's width
if (!exists("trying")) { trying = 0 } # 1 under make try-NAME
if (!exists("stamp")) { stamp = "" }  # plain text above the panels
narrow = cm < 12
set encoding utf8

# A plot begins in one of two ways. `eval page(mm)` gives a page that is mm high at 15 cm. At
# another width it is enlarged or reduced as a whole, lettering and all.
canvas(mm, zoom) = sprintf("set terminal pdfcairo size %gcm,%gcm", cm, zoom * mm / 10) \
    . sprintf(" font 'TeX Gyre Pagella,12.5' fontscale %g", 0.5 * zoom) \
    . sprintf(" linewidth %g pointscale %g; set output output", 0.9 * zoom, zoom)
page(mm) = canvas(mm, cm / 15.0) . (stamp eq "" ? "" : \
    "; set label 99 stamp at screen 0.5, 0.98 center front noenhanced font ',7'")

# `eval panels(n, mm)` gives a row of n panels, mm high with their titles and labels. They
# wrap if n > 4, and stack in a column if `narrow`, so that the lettering keeps its size.
# `eval panel(i)`, for i from 1 to n, moves to one. A plot that can be tried begins this way,
# even with n = 1, since only this leaves room for the stamp.
#
#     shares_y(i) = i == 2     # optional: panel 2 needs no y axis if it has a left neighbour
#     right_mm = 20            # optional: room on the right, for a key
#     eval panels(3, 46)
#     eval panel(2)            # sets own_y, which says whether there is room for a y axis
#     set ylabel own_y ? "loss" : ""; set format y own_y ? "%g" : ""
shares_y(i) = 0
right_mm = 3; axis_mm = 13; gap_mm = 5; title_mm = 5; below_mm = 9.5
stamp_mm = stamp eq "" ? 0 : 5.5 + 3 * (sum [c = 1:strlen(stamp)] (stamp[c:c] eq "\n"))
panel_zoom = !narrow ? cm / 15.0 : cm < 9 ? cm / 9.0 : 1
page_width = 10.0 * cm / panel_zoom
panels(n, mm) = (per_row = narrow ? 1 : n > 4 ? 3 : n, \
    row_mm = narrow && n > 1 && mm > 42 ? 42 : mm, \
    page_height = 1.0 * stamp_mm + row_mm * ((n + per_row - 1) / per_row), \
    canvas(page_height, panel_zoom) . "; set multiplot" \
        . (stamp eq "" ? "" : " title stamp noenhanced font ',10'"))
has_y(i) = (i - 1) % per_row == 0 || !shares_y(i)
margins_mm(first, last) = sum [c = first:last] (has_y(c) ? axis_mm : gap_mm)
panel(i) = (own_y = has_y(i), row_start = i - (i - 1) % per_row, \
    panel_mm = (page_width - right_mm - margins_mm(row_start, row_start + per_row - 1)) \
        / per_row, \
    panel_left = margins_mm(row_start, i) + (i - row_start) * panel_mm, \
    panel_top = page_height - stamp_mm - row_mm * ((i - 1) / per_row), \
    sprintf("set lmargin at screen %g; set rmargin at screen %g; ", \
        panel_left / page_width, (panel_left + panel_mm) / page_width) \
    . sprintf("set tmargin at screen %g; set bmargin at screen %g", \
        (panel_top - title_mm) / page_height, (panel_top - row_mm + below_mm) / page_height))

# A plot names its data with table("EXPERIMENT.TABLE"), which also tells make what it needs.
# It picks rows with `of`, by the word in their column "case", or with `only`, by a number.
# Both give NaN for the other rows, which gnuplot skips, as it does lines that begin with #.
table(name) = "results/" . name . ".tsv"
only(key, value, name) = abs(column(key) - value) < 1e-9 ? column(name) : NaN
of(case, name) = strcol("case") eq case ? column(name) : NaN
set datafile separator tab; set datafile columnheaders; set datafile missing NaN

s_is(s) = sprintf("{/:Italic s} = %s%g", s < 0 ? "−" : "", abs(s))
titled(case) = case[1:2] eq "s=" ? s_is(real(case[3:])) : \
    case[1:2] eq "l2" ? "{/:Italic L}^2" . case[3:] : case
colours = "#0072B2 #D55E00 #009E73 #CC79A7 #E69F00 #56B4E9 #555555"
do for [i = 1:7] { set linetype i linecolor rgb word(colours, i) linewidth 1.5 }
set palette defined (0 "#440154", 1 "#3B528B", 2 "#21918C", 3 "#5EC962", 4 "#DCC41E")
predicted = "with lines dashtype (6,5) linewidth 0.8 linecolor rgb 'black'"
set border 3 linewidth 0.7; set tics nomirror out scale 0.5, 0.25
set key Left reverse samplen 1.5 noautotitle; unset colorbox
set title offset 0, -0.7; set xlabel offset 0, 0.5; set ylabel offset 1.2, 0
set xtics offset 0, 0.3; set ytics offset 0.5, 0
set pointintervalbox 1e-3 # or a mark with an error bar blanks out its neighbours
