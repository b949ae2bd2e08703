// GoogleTest's assertions, in an adapter or in a law of the user's.
#include <mutex>

#include <gtest/gtest-spi.h>
#include <rapidcheck/detail/Results.h>

#include "fronts/suite.h"
#include "system/process.h"

namespace arcwalk::properties::detail {
namespace {

class Interceptor : public ::testing::ScopedFakeTestPartResultReporter {
public:
    Interceptor() : ScopedFakeTestPartResultReporter(INTERCEPT_ALL_THREADS, nullptr) {}

    void ReportTestPartResult(const ::testing::TestPartResult& part) override {
        // GTEST_SKIP would end a law as if it had held.
        if (part.skipped()) throw rc::detail::CaseResult(rc::detail::CaseResult::Type::Discard);
        const std::scoped_lock lock(mutex_);
        if (!part.failed() || !first_.empty()) return;
        first_ =
            fs::path(part.file_name() != nullptr ? part.file_name() : "?").filename().string() +
            ':' + std::to_string(part.line_number()) + '\n' + part.message();
    }

    std::string first() {
        const std::scoped_lock lock(mutex_);
        return first_;
    }

private:
    std::mutex mutex_;
    std::string first_;
};

}  // namespace

std::string interceptAssertions(const std::function<void()>& check) {
    Interceptor interceptor;
    check();
    return interceptor.first();
}

}  // namespace arcwalk::properties::detail
