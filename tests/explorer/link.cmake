target_link_libraries(${program} PRIVATE omegaboard_explorer)
