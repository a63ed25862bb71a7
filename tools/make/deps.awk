function rules_for(root,   file, name, line, word, count, i) {
    file = ENVIRON["B"] "/src/" root
    name = root; gsub(/.*\/|\..*/, "", name)
    while ((getline line <file) > 0) {
        count = root ~ /^experiments/ && line ~ /^\/\* Reads: / ? split(line, word, " ") : 0
        for (i = 3; i < count; i++) {
            if (word[i] !~ /\//) word[i] = "$(B)/inputs/" word[i]
            print "INPUTS += " word[i]
            print "$(B)/results/" name ".claims.tsv: " word[i]
        }
        count = root ~ /^plots/ ? split(line, word, /table\("/) : 0
        for (i = 2; i <= count; i++) {
            sub(/\..*/, "", word[i])
            print "$(B)/figures/" name ".pdf: $(B)/results/" word[i] ".claims.tsv"
        }
    }
    close(file)
}
BEGIN { while ((getline root <(ENVIRON["B"] "/roots")) > 0) unseen[root] = 1 }
/^<<.*>>=$/ && (root = substr($0, 3, length($0) - 5)) in unseen {
    delete unseen[root]
    print "ROOTS += " root
    rules_for(root)
}
