target_link_libraries(${program} PRIVATE omegaboard::trees)
# Here the naive engine does all the work, and it is ten times as fast when it is optimised.
target_compile_options(${program} PRIVATE -O2)
set_target_properties(${program} PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
