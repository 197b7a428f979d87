# The checker stands alone: no library of ours, no include path, and nothing but the standard library.
file(GLOB checker_sources CONFIGURE_DEPENDS *.cpp)
add_executable(omegaboard-check ${checker_sources})
target_compile_features(omegaboard-check PRIVATE cxx_std_20)
target_compile_options(omegaboard-check PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
                       $<$<BOOL:${OMEGABOARD_WERROR}>:-Werror>
                       $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict -Wno-maybe-uninitialized>)
set_target_properties(omegaboard-check PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
