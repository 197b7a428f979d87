add_dependencies(${program} omegaboard omegaboard-check)
target_link_libraries(${program} PRIVATE omegaboard::formats omegaboard_checker)
target_compile_definitions(${program} PRIVATE OMEGABOARD_PROGRAM="$<TARGET_FILE:omegaboard>"
                           OMEGABOARD_CHECKER="$<TARGET_FILE:omegaboard-check>")
