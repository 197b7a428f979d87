target_link_libraries(${program} PRIVATE Threads::Threads)
