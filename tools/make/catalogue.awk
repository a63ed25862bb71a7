# Usage: awk -f catalogue.awk paper.nw. Prints what the build must know of the document, a
# fact to a line. It needs no noweb, so that `make help` works on a bare system.
#
#     reads EXPERIMENT INPUT...            from a comment  /* Reads: points data/FILE */
#     declares EXPERIMENT NAME=DEFAULT...  from the declaration of lab_settings
#     tables FIGURE EXPERIMENT.TABLE...    from the plot's calls of table("...")
#     runs FIGURE EXPERIMENT...            the experiments that write those tables
#     settings FIGURE NAME=DEFAULT...      only if all of its experiments declare some

function expanded(chunk,   line, count, i, used, text) {
    if (open[chunk]++) return ""
    count = split(body[chunk], line, "\n")
    for (i = 1; i <= count; i++) {
        used = match(line[i], /<<.*>>/) ? substr(line[i], RSTART + 2, RLENGTH - 4) : ""
        text = text line[i] "\n" (used in body ? expanded(used) : "")
    }
    open[chunk] = 0
    return text
}
# Appends the words that the list lacks. Of two settings with one name, the first stays.
function joined(list, words,   word, count, i, key) {
    count = split(words, word, " ")
    for (i = 1; i <= count; i++) {
        key = match(word[i], /=/) ? substr(word[i], 1, RSTART) : word[i] " "
        if (!index(list " ", " " key)) list = list " " word[i]
    }
    return list
}
function describe_experiment(name, text,   part, count, i, words) {
    if (match(text, /\/\* Reads: [^*]*\*\//))
        print "reads " name joined("", substr(text, RSTART + 10, RLENGTH - 12))
    if (!match(text, /lab_settings[ \n]*=[^;]*;/)) return
    count = split(substr(text, RSTART, RLENGTH), part, /["]/)
    for (i = 2; i < count; i += 2) words = words part[i]
    if (words != "") print "declares " name (declared[name] = joined("", words))
}
function describe_figure(name, text,   part, count, i, tables, runs, settings, fixed) {
    tables = runs = settings = ""
    count = split(text, part, /table\("/)
    for (i = 2; i <= count; i++) {
        sub(/".*/, "", part[i]); tables = joined(tables, part[i])
        sub(/\..*/, "", part[i]); runs = joined(runs, part[i])
        settings = joined(settings, declared[part[i]] "")
        fixed += declared[part[i]] == ""
    }
    print "tables " name tables
    print "runs " name runs
    if (settings != "" && !fixed) print "settings " name settings
}
function stem(root) { gsub(/.*\/|\..*/, "", root); return root }

/^@( |$)/ { chunk = "" }
/^<<.*>>=$/ {
    chunk = substr($0, 3, length($0) - 5)
    if (!(chunk in body)) { body[chunk] = ""; chunks[++defined] = chunk }
    next
}
chunk != "" { body[chunk] = body[chunk] $0 "\n" }
END {
    for (k = 1; k <= defined; k++)
        if (chunks[k] ~ /^experiments\/[a-z0-9-]*\.c$/)
            describe_experiment(stem(chunks[k]), expanded(chunks[k]))
    for (k = 1; k <= defined; k++)
        if (chunks[k] ~ /^plots\/[a-z0-9-]*\.gp$/)
            describe_figure(stem(chunks[k]), expanded(chunks[k]))
}
