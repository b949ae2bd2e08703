# Prints a tree of functions with their shares. The first input has lines of an address and its
# weight. The second is addr2line's: an address, then a function and a file for each level of
# inlining, from the innermost out.

function trimmed(address) {
    sub(/^0x0*/, "", address)
    return address
}

# A name without its arguments, template arguments, result or namespaces.
function brief(name) {
    gsub(/\(anonymous namespace\)::|arcwalk::|detail::/, "", name)
    while (gsub(/<[^<>]*>|\([^()]*\)/, "", name)) continue
    sub(/ const$/, "", name)
    sub(/.* /, "", name)
    return name
}

# Gives the address in hand to each of its functions, from the outermost of the library's.
function charge(    level, path, parent) {
    for (level = depth; level > 0; --level) {
        if (files[level] ~ /\/bench\//) continue
        if (files[level] !~ /\/lib\/(src|include)\//) break
        if (names[level] ~ /operator/ || files[level] ~ /(portable|lanes)\.h/) continue
        parent = path
        path = path "/" brief(names[level])
        if (!(path in share)) children[parent] = children[parent] " " path
        share[path] += weight[address]
    }
    if (path != "") total += weight[address]
    depth = 0
}

# The children of a function, greatest first, down to 2%.
function show(parent, indent,    left, count, i, best, name) {
    for (count = split(children[parent], left, " "); count > 0; left[best] = left[count--]) {
        best = 1
        for (i = 2; i <= count; ++i) if (share[left[i]] > share[left[best]]) best = i
        if (share[left[best]] < total / 50) return
        name = left[best]
        sub(/.*\//, "", name)
        printf "%5.0f%%  %s%s\n", 100 * share[left[best]] / total, indent, name
        show(left[best], indent "  ")
    }
}

NR == FNR { weight[trimmed($1)] += $2; next }
/^0x/ { charge(); address = trimmed($1); next }
{ names[++depth] = $0; getline files[depth] }

END {
    charge()
    if (total == 0) {
        print "run: the profile has no samples in the library" > "/dev/stderr"
        exit 1
    }
    show("", "")
}
