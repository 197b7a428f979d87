# cpp-httplib installs a CMake package, but Debian ships only a file for pkg-config.
find_package(httplib QUIET CONFIG)
if(NOT httplib_FOUND)
  pkg_check_modules(omegaboard_httplib REQUIRED IMPORTED_TARGET cpp-httplib)
  add_library(httplib::httplib ALIAS PkgConfig::omegaboard_httplib)
endif()

# The files of page/ are compiled in. A new or changed one makes the next build write the table again.
file(GLOB page_files CONFIGURE_DEPENDS page/*.html page/*.css page/*.js)
# Both pages hold the legend.
file(READ page/legend.html legend)
set(table "")
foreach(path ${page_files})
  cmake_path(GET path FILENAME name)
  file(READ ${path} text)
  string(REPLACE "<!-- legend.html -->" "${legend}" text "${text}")
  string(APPEND table "{\"${name}\", R\"page(${text})page\"},\n")
endforeach()
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${page_files})
set(generated ${CMAKE_CURRENT_BINARY_DIR}/generated)
file(WRITE ${generated}/page_files.inc.new "${table}")
configure_file(${generated}/page_files.inc.new ${generated}/page_files.inc COPYONLY)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(omegaboard_explorer STATIC ${sources})
omegaboard_compile_options(omegaboard_explorer)
omegaboard_unite_folders(omegaboard_explorer ${sources})
target_include_directories(omegaboard_explorer PRIVATE ${generated})
target_link_libraries(omegaboard_explorer PUBLIC omegaboard::app PRIVATE httplib::httplib)
# This code only passes on the library's answers, and would take long to optimise.
target_compile_options(omegaboard_explorer PRIVATE -O0 -U_FORTIFY_SOURCE)
