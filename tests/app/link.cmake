add_dependencies(${program} omegaboard)
target_compile_definitions(${program} PRIVATE OMEGABOARD_PROGRAM="$<TARGET_FILE:omegaboard>")
add_dependencies(${program} omegaboard-check)
