find_package(Catch2 REQUIRED)
omegaboard_link_headers(tests)

# Reading these headers would be half of the time that a test takes to compile.
file(CONFIGURE OUTPUT empty.cpp CONTENT "")
add_library(test_headers OBJECT ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
omegaboard_compile_options(test_headers)
target_compile_options(test_headers PRIVATE -O0)
target_link_libraries(test_headers PRIVATE Catch2::Catch2WithMain)
target_precompile_headers(test_headers PRIVATE <filesystem> <fstream> <functional> <map> <random> <set> <sstream>
                          <variant> <omegaboard/tests/support/catch.hpp>)

# One program for each folder of tests, linked with the module of the same name. A folder that
# needs more has a link.cmake, which is given the program's name as ${program}.
file(GLOB folders RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS *)
foreach(folder ${folders})
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
  if(NOT sources)
    continue()
  endif()
  set(program test_${folder})
  add_executable(${program} ${sources})
  omegaboard_compile_options(${program})
  # Optimising Catch2's macros takes longer than running the tests.
  target_compile_options(${program} PRIVATE -O0)
  target_precompile_headers(${program} REUSE_FROM test_headers)
  target_compile_definitions(${program} PRIVATE OMEGABOARD_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  target_link_libraries(${program} PRIVATE Catch2::Catch2WithMain $<TARGET_NAME_IF_EXISTS:omegaboard::${folder}>)
  include(${folder}/link.cmake OPTIONAL)
  add_test(NAME ${folder} COMMAND ${program})
endforeach()
