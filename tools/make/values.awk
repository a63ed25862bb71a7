BEGIN {
    FS = "\t"
    scores = "tally|verdict|finding|covers"
    macro = "val|about|inwords|pct|pred|least|most|leastpct|mostpct|spread|worst|wins" \
        "|howmany|" scores
}
FILENAME ~ /tsv$/ && FNR > 1 {
    id[++rows] = $1; run[rows] = FILENAME; gsub(/.*\/|\..*/, "", run[rows])
    if (NF == 2) { measured[rows] = $2; next }
    kind[rows] = $2; source[rows] = $3; predicted[rows] = $4; measured[rows] = $5
    tolerance[rows] = $6; passed[rows] = $7 == "pass"
}
function escape(text) {
    gsub(/[^-A-Za-z0-9 .,:;'=+()\/#%&_]/, "?", text); gsub(/[#%&_]/, "\\\\&", text)
    return text
}
function number(x, digits,   part, short) {
    if (x !~ /^-?[0-9]+(\.[0-9]+)?(e[-+][0-9]+)?$/) return escape(x)
    x += 0
    if (x == int(x) && abs(x) < 1e9 || abs(x) >= 10 ^ digits - 0.5 && abs(x) < 1e6) {
        x = sprintf("%.0f", x)
        while (length(x) > 4 && match(x, /[0-9][0-9][0-9][0-9]($|[{])/))
            x = substr(x, 1, RSTART) "{,}" substr(x, RSTART + 1)
    } else if (abs(x) >= 1e-4 && abs(x) < 1e6) {
        short = sprintf("%." digits "g", x)
        x = abs(short - x) < 1e-9 * abs(x) ? short : sprintf("%#." digits "g", x)
        sub(/\.$/, "", x)
    } else {
        split(sprintf("%.1e", x), part, "e")
        x = (part[1] == "1.0" ? "" : part[1] "\\times") "10^{" part[2] + 0 "}"
    }
    return "\\ensuremath{" x "}"
}
function in_words(x,   word) {
    split("none one two three four five six seven eight nine ten", word, " ")
    return x ~ /^([0-9]|10)$/ ? word[x + 1] : number(x, 2)
}
function percent(x) { return number(100 * x, 2) "\\%" }
function abs(x) { return x < 0 ? -x : x }
function sized(i, x) { return tolerance[i] ~ /^rel/ ? percent(x) : number(x, 2) }
function allowed(i) {
    return tolerance[i] ~ /:/ ? sized(i, substr(tolerance[i], 5)) : tolerance[i]
}
function deviation(i) {
    return abs((measured[i] - predicted[i]) / (tolerance[i] ~ /^rel/ ? predicted[i] : 1))
}
function survey(pattern, quoting,   i) {
    gsub(/[.+]/, "[&]", pattern); gsub(/\*/, ".*", pattern)
    first = low = high = far = checks = good = controls = broken = matches = 0
    for (i = 1; i <= rows; i++) {
        if (id[i] !~ "^(" pattern ")$") continue
        if (!matches++) first = low = high = far = i
        is_quoted[i] += quoting
        broken += measured[i] ~ /^-?(nan|inf)$/
        if (measured[i] + 0 < measured[low] + 0) low = i
        if (measured[i] + 0 > measured[high] + 0) high = i
        if (deviation(i) > deviation(far)) far = i
        checks += kind[i] != ""; good += passed[i]; controls += kind[i] == "control"
    }
}
function shown_by(name) {
    return name ~ /^least/ ? low : name ~ /^most/ ? high : name == "worst" ? far : first
}
function span(from, to) { return from == to ? from : from " to " to }
function score(text) { return (good == checks ? "\\passing{" : "\\failing{") text "}" }
function value(name,   x) {
    if (name == "finding") return score(good "/" checks)
    if (name ~ scores) return score((good < checks ? "only " : "") good " of " checks " pass")
    if (name == "howmany") return matches
    if (broken) return "(not finite)"
    if (name == "pred") return number(predicted[first], 3)
    if (name == "worst") return sized(far, deviation(far))
    if (name == "spread") return span(sprintf("%.1f", measured[low]), \
        sprintf("%.1f", measured[high]))
    if (name == "wins") return good == (controls ? 0 : checks) ? "holds" : "does not hold"
    x = measured[shown_by(name)]
    if (name == "inwords") return in_words(x)
    return name ~ /pct$/ ? percent(x) : number(x, name == "about" ? 2 : 3)
}
FILENAME ~ /nw$/ {
    if (/^<<.*>>=$/) code = 1; else if (/^@( |$)/) code = 0
    for (rest = $0; !code && match(rest, "\\\\(" macro ")[{][^{}]*[}]");) {
        split(substr(rest, RSTART + 1, RLENGTH - 2), call, "{")
        rest = substr(rest, RSTART + RLENGTH)
        survey(call[2], call[1] !~ scores)
        if (!first && ENVIRON["SCALE"] == "full") {
            print "paper.nw:" FNR ": no result is named " call[2] | "cat >&2"
            bad = 1
        }
        printf "\\result{%s}{%s}{%s}{%s}\n", call[1], call[2],
            first ? value(call[1]) : "(not run)", escape(id[shown_by(call[1])])
    }
}
function list_mutants(   entry, word) {
    while ((getline entry <(ENVIRON["TOP"] "/tests/mutants/mutants.txt")) > 0) {
        if (entry !~ /^[a-z]/) continue
        split(entry, word, /[ :]/); sub(/^[^:]*: /, "", entry)
        print "\\mutantline{" word[1] "}{" word[2] "}{" escape(entry) "}"
    }
}
function list_claims(   i, last) {
    for (i = 1; i <= rows; i++) {
        if (kind[i] == "" && !is_quoted[i]) continue
        if (run[i] != last) print "\\claimsof{" (last = run[i]) "}"
        if (kind[i] == "")
            printf "\\observation{%s}{%s}\n", escape(id[i]), number(measured[i], 4)
        else printf "\\claimline{%s}{%s}{%s}{%s}{%s}{%s}{%s}\n", escape(id[i]), kind[i],
            escape(source[i]), number(predicted[i], 4), number(measured[i], 4), allowed(i),
            passed[i] ? "\\passing{pass}" : "\\failing{fail}"
    }
}
function list_warnings(   i, failed, names) {
    for (i = 1; i <= rows; i++)
        if (kind[i] != "" && !passed[i] && ++failed <= 6)
            names = names " \\claimlink{" escape(id[i]) "}"
    if (ENVIRON["SCALE"] != "full") print "\\quickwarning"
    if (failed) print "\\failurewarning{" names (failed > 6 ? " and others" : "") "}"
}
END {
    print "\\newcommand\\allmutants{%"; list_mutants(); print "}"
    print "\\newcommand\\allclaims{%"; list_claims(); print "}"
    print "\\newcommand\\warnings{%"; list_warnings(); print "}"
    print "\\newcommand\\seed{" ENVIRON["SEED"] "}"
    exit bad
}
