file(GLOB core_tests CONFIGURE_DEPENDS *_test.cpp)
file(GLOB rom_tests CONFIGURE_DEPENDS rom/*_test.cpp)
arcwalk_test(lib_test SOURCES ${core_tests} LINK arcwalk::arcwalk)
arcwalk_test(rom_test SOURCES ${rom_tests} LINK arcwalk::rom)
