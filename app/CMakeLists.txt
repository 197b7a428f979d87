if(NOT EMSCRIPTEN)
  find_package(nlohmann_json 3.9 REQUIRED CONFIG)
endif()
omegaboard_link_headers(app)

# The shell knows no subcommand. It is a library so that the tests can call it.
file(GLOB shell_sources CONFIGURE_DEPENDS *.cpp)
list(REMOVE_ITEM shell_sources ${CMAKE_CURRENT_SOURCE_DIR}/main.cpp)
add_library(omegaboard_app STATIC ${shell_sources})
add_library(omegaboard::app ALIAS omegaboard_app)
omegaboard_compile_options(omegaboard_app)
omegaboard_unite_folders(omegaboard_app ${shell_sources})
target_link_libraries(omegaboard_app PUBLIC omegaboard::omegaboard nlohmann_json::nlohmann_json Boost::headers
                      $<TARGET_NAME_IF_EXISTS:Threads::Threads>)
target_compile_definitions(omegaboard_app PRIVATE OMEGABOARD_VERSION="${PROJECT_VERSION}")

add_subdirectory(explorer)
if(EMSCRIPTEN)
  return()
endif()

file(GLOB command_sources CONFIGURE_DEPENDS commands/*.cpp)
add_executable(omegaboard main.cpp ${command_sources})
omegaboard_compile_options(omegaboard)
omegaboard_unite_folders(omegaboard ${command_sources})
target_link_libraries(omegaboard PRIVATE omegaboard_explorer omegaboard::app)
set_target_properties(omegaboard PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_subdirectory(checker)
