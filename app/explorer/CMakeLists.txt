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
if(EMSCRIPTEN)
  list(FILTER sources EXCLUDE REGEX "/server\\.cpp$")
  add_executable(omegaboard_explorer ${sources})
  set_target_properties(omegaboard_explorer PROPERTIES OUTPUT_NAME engine
                        RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  # -O1 leaves out Binaryen's optimiser, which would take most of the time of a small change.
  target_link_options(omegaboard_explorer PRIVATE -O1 --no-entry -lembind -Wl,--strip-all -sENVIRONMENT=worker
                      -sMODULARIZE -sEXPORT_NAME=createEngine -sEXPORTED_RUNTIME_METHODS=FS,HEAPU8
                      -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=8MB -sINITIAL_HEAP=8MB)
else()
  # cpp-httplib installs a CMake package, but Debian ships only a file for pkg-config.
  find_package(httplib QUIET CONFIG)
  if(NOT httplib_FOUND)
    pkg_check_modules(omegaboard_httplib REQUIRED IMPORTED_TARGET cpp-httplib)
    # Its header may call OpenSSL, which that file does not list for linking.
    if("-DCPPHTTPLIB_OPENSSL_SUPPORT" IN_LIST omegaboard_httplib_CFLAGS)
      pkg_check_modules(omegaboard_crypto REQUIRED IMPORTED_TARGET libcrypto)
      target_link_libraries(PkgConfig::omegaboard_httplib INTERFACE PkgConfig::omegaboard_crypto)
    endif()
    add_library(httplib::httplib ALIAS PkgConfig::omegaboard_httplib)
  endif()
  add_library(omegaboard_explorer STATIC ${sources})
  target_link_libraries(omegaboard_explorer PRIVATE httplib::httplib)
  # This code only passes on the library's answers, and would take long to optimise.
  target_compile_options(omegaboard_explorer PRIVATE -O0 -U_FORTIFY_SOURCE)
endif()
omegaboard_compile_options(omegaboard_explorer)
omegaboard_unite_folders(omegaboard_explorer ${sources})
target_include_directories(omegaboard_explorer PRIVATE ${generated})
target_compile_definitions(omegaboard_explorer PRIVATE OMEGABOARD_HAS_CAIRO=$<IF:$<BOOL:${OMEGABOARD_CAIRO}>,true,false>)
target_link_libraries(omegaboard_explorer PUBLIC omegaboard::app)
