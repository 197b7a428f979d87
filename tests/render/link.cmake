# The tests read pixels back with Cairo.
target_link_libraries(${program} PRIVATE PkgConfig::omegaboard_cairo)
target_compile_definitions(${program} PRIVATE OMEGABOARD_TEST_PROGRAM="$<TARGET_FILE:${program}>")
