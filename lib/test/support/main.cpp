// The main of our test programs. It tells CTest of a skip by its exit status.
#include <gtest/gtest.h>

int main(int argc, char** argv) {
    constexpr int skipped = 77;  // As cmake/ListTests.cmake has it.
    testing::InitGoogleTest(&argc, argv);
    const int status = RUN_ALL_TESTS();
    const testing::UnitTest& all = *testing::UnitTest::GetInstance();
    const bool onlySkipped = all.skipped_test_count() > 0 && all.successful_test_count() == 0;
    return status == 0 && onlySkipped ? skipped : status;
}
