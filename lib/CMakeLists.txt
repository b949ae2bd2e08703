arcwalk_library(arcwalk src/vec.cpp)
