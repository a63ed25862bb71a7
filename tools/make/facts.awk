# Usage, in the build folder: awk -f facts.awk catalogue [results/law.txt] [NUMBERS.tsv...]
# Prints what the prose may say of the build itself, to follow what values.awk prints of the
# results: \version, \standins, \allsettings, \lawoutput, and the entries that \plot and
# \secondsof look up. The times are those of the reference run, so the PDF's bytes repeat.
function escape(text,   i, c, out) {
    for (i = 1; (c = substr(text, i, 1)) != ""; i++)
        out = out (c in named ? "\\text" named[c] "{}" : index("#$%&_{}", c) ? "\\" c : \
            c ~ /[ -~]/ && c != "`" ? c : "?")
    return out
}
function seconds(name, total, known) {
    timed[name] = !known ? "--" : total < 1 ? "\\ensuremath{<1}" : total
}
BEGIN {
    named["\\"] = "backslash"; named["~"] = "asciitilde"; named["^"] = "asciicircum"
    while ((getline <(ENVIRON["TOP"] "/data/seconds.tsv")) > 0) lasted[$1] = $2
    while ((getline root <"roots") > 0)
        if (gsub(/^experiments\/|\.c$/, "", root) == 2) {
            names[++count] = root
            seconds(root, root in lasted ? lasted[root] : 0, root in lasted)
        }
}
FILENAME == "catalogue" && $1 == "runs" {
    sources = ""; total = known = 0
    for (i = 3; i <= NF; i++) {
        sources = sources (i == 3 ? "" : i < NF ? "," : " and") \
            "\\gap\\source{experiments/" $i ".c}"
        if ($i in lasted) { total += lasted[$i]; known++ }
    }
    print "\\result{experiments}{" $2 "}{" sources "}{}"
    if (!($2 in timed)) names[++count] = $2
    seconds($2, total, known == NF - 2) # a figure wins over an experiment of its name
}
FILENAME == "catalogue" && $1 == "settings" {
    settings = settings "\\settingsline{" $2 "}{" escape(substr($0, length($2) + 11)) "}\n"
}
FILENAME ~ /txt$/ {
    line = escape($0); gsub(/ /, "~", line)
    output = output "\\outputline{" line "}%\n"
}
FILENAME ~ /tsv$/ && sub(/^stand-in\//, "") && !noted[$0]++ {
    split($0, field, "\t")
    others = others "\\standin{" escape(field[1]) "}{" escape(field[2]) "}%\n"
}
END {
    for (i = 1; i <= count; i++)
        print "\\result{seconds}{" names[i] "}{" timed[names[i]] "}{}"
    print "\\newcommand\\version{" escape(ENVIRON["VERSION"]) "}"
    print "\\newcommand\\standins{%\n" others "}"
    print "\\newcommand\\allsettings{%\n" settings "}"
    print "\\newcommand\\lawoutput{%\n" output "}"
}
