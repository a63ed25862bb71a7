# Usage: awk -v report=FILE -f compare.awk EXPECTED.tsv THIS-RUN.tsv
function abs(x) { return x < 0 ? -x : x }
function margin(   size) {
    size = substr($6, 5) * ($6 ~ /^rel/ ? abs($4) : 1)
    return abs(abs($5 - $4) - ($6 ~ /:/ ? size : 0))
}
function largest(group) {
    if (mover[group] == "") return "none"
    return sprintf("%.2g of the margin of %s", most[group], mover[group])
}
function fault(id, text) { print id ": " text; faults++ }
BEGIN { FS = OFS = "\t"; print "id", "expected", "measured", "share_of_margin" >report }
FNR == 1 { next }
FILENAME == ARGV[1] {
    terms[$1] = $2 " " $6 " " $7; value[$1] = $5; gap[$1] = $5 - $4; room[$1] = margin()
    next
}
!($1 in terms) { fault($1, "not in the reference run"); next }
{
    now = $2 " " $6 " " $7; group = $1; sub(/\/.*/, "", group)
    if (now != terms[$1]) fault($1, "was '" terms[$1] "' and is '" now "'")
    delete terms[$1]
    if (!checks[group]++) groups[++count] = group
    if ($5 "" == value[$1] "") { same[group]++; next }
    share = room[$1] > 0 ? abs($5 - $4 - gap[$1]) / room[$1] : 1
    print $1, value[$1], $5, share >report
    if (share >= most[group]) { most[group] = share; mover[group] = $1 }
}
END {
    for (id in terms) fault(id, "missing from this run")
    printf "%-12s %6s %9s  %s\n", "group", "checks", "identical", "largest move"
    for (i = 1; (group = groups[i]) != ""; i++)
        printf "%-12s %6d %9d  %s\n", group, checks[group], same[group], largest(group)
    printf "compare: %d differences that matter; moved values are in %s\n", faults, report
    exit (faults > 0 || !count)
}
