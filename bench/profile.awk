# Prints a tree of functions with their shares. Each sample is a line of "=" and its weight, and then
# a line for each function that it was in, from the innermost out.

# A name without its arguments, template arguments or result.
function brief(name) {
    gsub(/\(anonymous namespace\)::|@.*/, "", name)
    while (gsub(/<[^<>]*>|\([^()]*\)|\[[^][]*\]/, "", name)) continue
    sub(/( const| &| )+$/, "", name)
    if (name !~ /operator /) sub(/.* /, "", name)
    return name
}

# Gives the sample in hand to each of its functions, but for the harness's and the wrappers of lanes.
function charge(    path, parent, name) {
    for (total += weight; depth > 0; --depth) {
        name = brief(names[depth])
        if (name ~ /^(arcwalk::properties::|std::_Function|std::__invoke|walkOnce$|\?*$)|lambda|operator$/ ||
            name ~ /^(arcwalk::detail::(pinned|pick|shuffle)$|_Z.*7arcwalk10properties)/) continue
        gsub(/arcwalk::(detail::)?/, "", name)
        parent = path
        path = path "\t" name
        if (!(path in share)) children[parent] = children[parent] "\n" path
        share[path] += weight
    }
}

# The children of a function, greatest first, down to 2%.
function show(parent, indent,    left, count, i, best, name) {
    for (count = split(substr(children[parent], 2), left, "\n"); count > 0; left[best] = left[count--]) {
        best = 1
        for (i = 2; i <= count; ++i) if (share[left[i]] > share[left[best]]) best = i
        if (share[left[best]] < total / 50) return
        name = left[best]
        sub(/.*\t/, "", name)
        printf "%5.0f%%  %s%s\n", 100 * share[left[best]] / total, indent, name
        show(left[best], indent "  ")
    }
}

/^= / { charge(); weight = $2; next }
{ names[++depth] = $0 }

END {
    charge()
    if (total == 0) exit 1
    show("", "")
}
