include(${CMAKE_CURRENT_LIST_DIR}/../app/link.cmake)
target_link_libraries(${program} PRIVATE omegaboard::formats)
