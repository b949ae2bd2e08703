arcwalk_fuzzer(planted buggy_reader.cpp CORPUS container LINK arcwalk::properties ZLIB::ZLIB)

# The same, with the mutator under names that libFuzzer does not look for.
if(ARCWALK_FUZZ_ENGINE)
    arcwalk_fuzzer(planted_plain buggy_reader.cpp
        CORPUS container LINK arcwalk::properties ZLIB::ZLIB)
    target_compile_definitions(planted_plain_fuzzer PRIVATE
        LLVMFuzzerCustomMutator=unusedMutator LLVMFuzzerCustomCrossOver=unusedCrossOver)
endif()
