# The settings for WebAssembly, which scripts/site builds (docs/site.md).
foreach(option COMMAND CAIRO THREADS GMP)
  set(OMEGABOARD_${option} OFF)
endforeach()
set(OMEGABOARD_FONT_DIR /fonts CACHE PATH "Where page/worker.js puts DejaVu's files")
set(CMAKE_CXX_FLAGS_RELEASE "-Os -DNDEBUG")
add_compile_options(-fwasm-exceptions)
add_link_options(-fwasm-exceptions)

# No request reaches Conway's games or these folders, so they are not compiled.
add_library(omegaboard::games INTERFACE IMPORTED)
set(OMEGABOARD_LEFT_OUT "/(render/games|values/(certificates|strategies|gadget_search))/[^/]*$")

# The libraries that are only headers serve on any machine. Their parent folder must stay out of sight, since the
# system's C library is in it too, so the build tree holds a link to each.
set(headers ${PROJECT_BINARY_DIR}/headers)
file(MAKE_DIRECTORY ${headers})
foreach(header boost/version.hpp nlohmann/json.hpp utf8/checked.h stb/stb_truetype.h)
  cmake_path(GET header PARENT_PATH name)
  find_path(OMEGABOARD_${name}_PARENT ${header} HINTS ${OMEGABOARD_HEADERS} PATHS /usr/local/include /usr/include
            PATH_SUFFIXES utf8cpp NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(CREATE_LINK ${OMEGABOARD_${name}_PARENT}/${name} ${headers}/${name} SYMBOLIC)
endforeach()
file(CREATE_LINK ${OMEGABOARD_utf8_PARENT}/utf8.h ${headers}/utf8.h SYMBOLIC)
set(OMEGABOARD_UTFCPP_DIR ${headers})
set(OMEGABOARD_STB_DIR ${headers}/stb)
foreach(target Boost::headers nlohmann_json::nlohmann_json)
  add_library(${target} INTERFACE IMPORTED)
  target_include_directories(${target} INTERFACE ${headers})
endforeach()

file(STRINGS ${headers}/boost/version.hpp boost_version REGEX "define BOOST_VERSION ")
string(REGEX MATCH "[0-9]+" boost_version "${boost_version}")
if(boost_version LESS 108100)
  unset(OMEGABOARD_boost_PARENT CACHE)
  message(FATAL_ERROR "Emscripten cannot compile this old Boost. Name the include folder of Boost 1.81 or newer "
                      "in OMEGABOARD_HEADERS.")
endif()
