BEGIN {
    keyword = "^(break|case|const|continue|default|do|else|enum|extern|for|if|inline" \
        "|restrict|return|sizeof|static|struct|switch|typedef|volatile|while)$"
    type = "^(bool|char|complex|double|float|int|long|unsigned|void|FILE|[a-z0-9]+_t)$"
    while ((getline name <"roots") > 0) roots[name] = 1
}
/^@nl$/ { line++; column = 0 }
/^@begin code/ { code = 1; held = lines = comment = 0 }
!code { print; next }
/^@defn / {
    name = substr($0, 7)
    if (root = name in roots) {
        c = name ~ /\.[ch]$/
        remark = name ~ /\.lua$/ ? "-- " : name ~ /\.js$/ ? "// " : "#([ !]|$)"
    }
    print "@literal \\chunkline{" line + 1 "}"
    if (root && !seen[name]++) print "@literal \\chunkroot{" name "}"
}
/^@use / { column++ }
/^@text $/ { next }
c && /^@text #include [^ ]*$/ { include(substr($0, 16)); next }
/^@text / { text = substr($0, 7); if (c && !column++) declare(text); colour(text); next }
/^@end code/ { release(); code = 0; print; next }
{ hold($0); lines += $0 == "@nl" }
function hold(text) { kept[++held] = text }
function release(   i, k) {
    for (i = 1; i <= held; i++) {
        print kept[i]
        if (kept[i] != "@nl" || ++k == lines) continue
        if (kept[i + 1] == "@nl" && (k == 1 || k == lines - 1)) print "@literal \\eatline"
        else print "@literal \\codeline{" (lines < 10 || k < 4 || lines - k < 4) "}"
    }
}
function include(header) {
    if (included == line - 1 && kept[held] == "@nl" && width + length(header) < 94) {
        kept[held] = "@literal \\eatline\n@nl"; lines--
        header = " " header
    } else {
        header = "#include " header; width = 0
    }
    hold("@literal \\codequiet{" header "}")
    width += length(header); included = line
}
function declare(text,   word) {
    if (text ~ /^(#define|extern|typedef|[}]) / && text !~ /[{]$/) {
        if (match(text, /^#define [A-Za-z_]+/)) text = substr(text, 1, RLENGTH)
        sub(/[[(;].*/, "", text)
    } else if (text ~ /^[_a-zA-Z][^=]*[(]/) sub(/[(].*/, "", text)
    else return
    word = text; sub(/.*[ *]/, "", word)
    if (word != text && word ~ /^(fb|FB|lab)_/ && !known[word]++)
        hold("@index defn " word)
}
function colour(text,   style, token) {
    for (; text != ""; text = substr(text, length(token) + 1)) {
        style = ""
        if (comment || c && text ~ /^\/\*/) {
            comment = !match(text, /\*\//); style = "comment"
            token = comment ? text : substr(text, 1, RSTART + 1)
        } else {
            if (!c && match(text, "^ *" remark ".*")) style = "comment"
            else if (match(text, /^"([^"\\]|\\.)*"|^'([^'\\]|\\.)*'/)) style = "string"
            else if (c && match(text, /^#[a-z]+/)) style = "keyword"
            else if (!match(text, /^[A-Za-z0-9_]+/)) match(text, /^.[^-A-Za-z0-9_"'#\/]*/)
            token = substr(text, 1, RLENGTH)
        }
        if (c && token ~ keyword) style = "keyword"
        if (c && token ~ type) style = "type"
        if (style == "" && token !~ /'/) { hold("@text " token); continue }
        quoted = token; gsub(/[\\{}]/, "\\\\&", quoted)
        gsub(/'/, "\\textquotesingle{}", quoted)
        hold("@literal " (style == "" ? "" : "\\code" style) "{" quoted "}")
    }
}
