# A user's project, which scripts/test-core builds with the least library that there is.
cmake_minimum_required(VERSION 3.21)
project(core CXX)
find_package(omegaboard REQUIRED)
add_executable(core core.cpp)
target_link_libraries(core PRIVATE omegaboard::omegaboard)
