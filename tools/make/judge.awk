# Usage: awk -f judge.awk [every=1] CLAIMS.tsv. Prints the failures, or every row, and sets
# the exit status. One experiment may only measure, but a whole run without a claim fails.

# awk may read "nan" as 0, so only what looks like a number is set as one.
function shown(x) { return x ~ /^-?[0-9]/ ? sprintf("%.5g", x) : x }
BEGIN { FS = "\t" }
NR == 2 && every { printf "%62s %-9s %11s\n", "measured", "test", "predicted" }
NR == 1 { header = $0; next }
every { printf "%-4s %-7s %-37s %11s %-9s %11s\n", $7, $2, $1, shown($5), $6, shown($4) }
$7 == "pass" { passed[$2]++; next }
{ failed++ }
!every { if (failed == 1) print header; print }
END {
    if (every && NR == 1) { print "This experiment measures, and makes no claim."; exit }
    printf "claims: %d passed (%d of them controls), %d failed\n",
        passed["claim"] + passed["control"], passed["control"], failed
    exit (failed > 0 || NR < 2)
}
