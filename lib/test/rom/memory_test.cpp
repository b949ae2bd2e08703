// zlib's working memory comes from the form of operator new that gives null when there is none.
#include <new>

#include <gtest/gtest.h>

#include <arcwalk/rom/container.h>

namespace {

int granted = -1;  // How many more such requests succeed, or all of them if it is negative.

}  // namespace

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    if (granted == 0) return nullptr;
    if (granted > 0) --granted;
    return ::operator new(size);
}

namespace arcwalk::rom {
namespace {

// Runs a call with memory for one request more each time, until it succeeds.
Bytes withEverMoreMemory(auto call) {
    for (int requests = 0;; ++requests) {
        granted = requests;
        const Result<Bytes> result = call();
        granted = -1;
        if (result) {
            EXPECT_GT(requests, 0);
            return *result;
        }
        EXPECT_EQ(result.error(), (Error{ErrorCode::Io, "zlib could not get its working memory"}));
    }
}

TEST(Memory, RunningOutInZlibIsAnErrorWhereverItHappens) {
    const Bytes payload(2400, 6);
    const Bytes file = withEverMoreMemory([&] { return packZlb(payload); });
    EXPECT_EQ(file, *packZlb(payload));
    EXPECT_EQ(withEverMoreMemory([&] { return unpack(file); }), payload);
}

}  // namespace
}  // namespace arcwalk::rom
