#pragma once

#include <cstdio>
#include <cstdlib>
#include <string>
#include <string_view>

#include <arcwalk/properties/law.h>

namespace arcwalk::fuzz {

/// Makes a finding of a case that breaks any law whose name starts with `prefix`.
inline void requireLaws(std::string_view prefix, const properties::Subject& subject,
                        const properties::Case& input) {
    for (const properties::Law& law : properties::laws()) {
        if (!law.name.starts_with(prefix)) continue;
        const properties::Verdict verdict = check(law, subject, input);
        if (verdict.status != properties::Verdict::Status::Broken) continue;
        std::fprintf(stderr, "ERROR: %s: %s\n", std::string(law.name).c_str(),
                     verdict.failure.c_str());
        std::abort();
    }
}

}  // namespace arcwalk::fuzz
