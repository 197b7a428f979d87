# Catch2 2, compiled from its header. `scripts/release libcxx` needs this, since the library that comes with it
# is built against libstdc++.
file(CONFIGURE OUTPUT catch_main.cpp CONTENT "#define CATCH_CONFIG_MAIN\n#include <catch2/catch.hpp>\n")
add_library(catch_main STATIC ${CMAKE_CURRENT_BINARY_DIR}/catch_main.cpp)
target_compile_features(catch_main PUBLIC cxx_std_20)
target_compile_options(catch_main PRIVATE -O0)
target_include_directories(catch_main SYSTEM PUBLIC ${OMEGABOARD_HEADERS})
add_library(Catch2::Catch2WithMain ALIAS catch_main)
