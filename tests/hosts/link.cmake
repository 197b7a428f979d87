target_link_libraries(${program} PRIVATE omegaboard::omegaboard)
