include(${CMAKE_CURRENT_LIST_DIR}/../checker/link.cmake)
target_link_libraries(${program} PRIVATE omegaboard_explorer)
