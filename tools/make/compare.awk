# Usage: awk -v report=FILE -f compare.awk EXPECTED.tsv RUN.numbers.tsv... RUN.claims.tsv...
#
# Fails if a check is missing or new, or has another tolerance or verdict. A value's move is
# measured against its margin: its distance, in the reference run, from a change of verdict.
# The move is taken in the gap between measurement and prediction, since a seed shifts both.
#
# A run on other data than the reference's says so among its numbers. Its verdicts must still
# agree, but its values cannot be compared, and it may lack the checks that hold only for the
# default data. Those are known by their group, the first word of an id or of the run's name.
function abs(x) { return x < 0 ? -x : x }
function margin(   size) {
    size = substr($6, 5) * ($6 ~ /^rel/ ? abs($4) : 1)
    return abs(abs($5 - $4) - ($6 ~ /:/ ? size : 0))
}
function group_of(id) { sub(/\/.*/, "", id); return id }
function largest(group) {
    if (mover[group] == "") return verdicts[group] == checks[group] ? "not compared" : "none"
    return sprintf("%.2g of the margin of %s", most[group], mover[group])
}
function fault(id, text) { print id ": " text; faults++ }
function pass_over(what, why) { notes = notes "not compared: " what ", since " why "\n" }

BEGIN { FS = OFS = "\t"; print "id", "expected", "measured", "share_of_margin" >report }
FNR == 1 { run = FILENAME; gsub(/.*\/|\.[a-z]*\.tsv$/, "", run); next }
FILENAME == ARGV[1] {
    terms[$1] = $2 " " $6 " " $7; value[$1] = $5; gap[$1] = $5 - $4; room[$1] = margin()
    expected[++rows] = $1
    next
}
FILENAME ~ /numbers\.tsv$/ {
    if ($1 !~ /^stand-in\//) next
    group = run; sub(/-.*/, "", group)
    excuse[group] = other[run] = $2 " stood in for the default " substr($1, 10)
    next
}
!($1 in terms) { fault($1, "not in the reference run"); next }
{
    now = $2 " " $6 " " $7; group = group_of($1)
    if (now != terms[$1]) fault($1, "was '" terms[$1] "' and is '" now "'")
    delete terms[$1]
    if (!checks[group]++) groups[++count] = group
    if (run in other) { verdicts[group]++; excuse[group] = other[run]; next }
    if ($5 "" == value[$1] "") { same[group]++; next }
    share = room[$1] > 0 ? abs($5 - $4 - gap[$1]) / room[$1] : 1
    print $1, value[$1], $5, share >report
    if (share >= most[group]) { most[group] = share; mover[group] = $1 }
}
END {
    for (i = 1; i <= count; i++)
        if (verdicts[group = groups[i]])
            pass_over("the values of " verdicts[group] " checks in " group, excuse[group] "")
    for (i = 1; i <= rows; i++) {
        if (!((id = expected[i]) in terms)) continue
        if (group_of(id) in excuse) pass_over(id " was not run", excuse[group_of(id)] "")
        else fault(id, "missing from this run")
    }
    printf "%-12s %6s %9s  %s\n", "group", "checks", "identical", "largest move"
    for (i = 1; (group = groups[i]) != ""; i++)
        printf "%-12s %6d %9d  %s\n", group, checks[group], same[group], largest(group)
    printf "%s", notes
    printf "compare: %d differences that matter; moved values are in %s\n", faults, report
    exit (faults > 0 || !count)
}
