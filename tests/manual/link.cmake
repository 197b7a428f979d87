add_dependencies(${program} omegaboard omegaboard-check)
target_compile_definitions(${program} PRIVATE OMEGABOARD_PROGRAM="$<TARGET_FILE:omegaboard>")
