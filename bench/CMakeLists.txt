find_package(benchmark REQUIRED)
omegaboard_link_headers(tests)

# One program for all benchmarks. They compare with the naive engine, whose headers are in tests/.
file(GLOB sources CONFIGURE_DEPENDS *_bench.cpp)
add_executable(omegaboard_bench ${sources})
omegaboard_compile_options(omegaboard_bench)
target_compile_definitions(omegaboard_bench PRIVATE OMEGABOARD_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(omegaboard_bench PRIVATE benchmark::benchmark_main omegaboard::app)
add_dependencies(omegaboard_bench omegaboard)
target_compile_definitions(omegaboard_bench PRIVATE OMEGABOARD_PROGRAM="$<TARGET_FILE:omegaboard>")
