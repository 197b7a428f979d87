cmake_minimum_required(VERSION 3.21)
project(omegaboard VERSION 0.1.0 DESCRIPTION "Infinite draughts and its ordinal game values" LANGUAGES CXX)

option(OMEGABOARD_TESTS "Build the tests" OFF)
option(OMEGABOARD_BENCHMARKS "Build the benchmarks" OFF)
option(OMEGABOARD_FUZZER "Build the fuzzer, which needs Clang, and the tests" OFF)
option(OMEGABOARD_UNITY "Compile the sources of each folder as one unit" ON)
option(OMEGABOARD_WERROR "Treat warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

find_program(OMEGABOARD_CCACHE ccache)
if(OMEGABOARD_CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  # ccache asks for this setting before it keeps what was compiled with a precompiled header.
  set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime
                                  ${OMEGABOARD_CCACHE})
endif()

find_package(Boost 1.74 REQUIRED CONFIG)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
include(GNUInstallDirs)
include(cmake/modules.cmake)

# In the order of their dependencies.
set(OMEGABOARD_MODULES ordinals draughts trees values games formats render)
foreach(module ${OMEGABOARD_MODULES})
  add_subdirectory(${module})
endforeach()

# One target for a user's project to link: omegaboard::omegaboard.
add_library(omegaboard_library INTERFACE)
add_library(omegaboard::omegaboard ALIAS omegaboard_library)
target_link_libraries(omegaboard_library INTERFACE omegaboard::render omegaboard::formats omegaboard::games)

# A project that fetches this one gets the library alone, and so needs none of the command's packages.
if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

add_subdirectory(app)
include(cmake/install.cmake)
if(OMEGABOARD_TESTS OR OMEGABOARD_FUZZER)
  enable_testing()
  add_subdirectory(tests)
endif()
if(OMEGABOARD_BENCHMARKS)
  add_subdirectory(bench)
endif()
