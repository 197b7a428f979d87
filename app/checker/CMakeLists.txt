# The checker stands alone: no library of ours, no include path, and nothing but the standard library.
# All but its main function is a target of its own, so that the fuzzer can call it.
file(GLOB checker_sources CONFIGURE_DEPENDS *.cpp)
list(REMOVE_ITEM checker_sources ${CMAKE_CURRENT_SOURCE_DIR}/main.cpp)
add_library(omegaboard_checker STATIC ${checker_sources})
add_executable(omegaboard-check main.cpp)
omegaboard_language_options(omegaboard_checker)
omegaboard_unite_folders(omegaboard_checker ${checker_sources})
omegaboard_language_options(omegaboard-check)
target_link_libraries(omegaboard-check PRIVATE omegaboard_checker)
set_target_properties(omegaboard-check PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
