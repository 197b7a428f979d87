omegaboard_module(render
  PUBLIC omegaboard::games omegaboard::values omegaboard::formats PRIVATE $<BUILD_INTERFACE:Boost::headers>)
target_compile_definitions(omegaboard_render PRIVATE OMEGABOARD_VERSION="${PROJECT_VERSION}")

# stb_truetype is one header.
find_path(OMEGABOARD_STB_DIR stb_truetype.h PATH_SUFFIXES stb REQUIRED)
target_include_directories(omegaboard_render SYSTEM PRIVATE ${OMEGABOARD_STB_DIR})

if(OMEGABOARD_CAIRO)
  pkg_check_modules(omegaboard_cairo REQUIRED IMPORTED_TARGET GLOBAL cairo>=1.16 cairo-ft fontconfig libpng)
  target_link_libraries(omegaboard_render PRIVATE PkgConfig::omegaboard_cairo)
  target_compile_definitions(omegaboard_render PRIVATE OMEGABOARD_CAIRO)
else()
  set(OMEGABOARD_FONT_DIR /usr/share/fonts/truetype/dejavu CACHE PATH "Where the program will find DejaVu's files")
  target_compile_definitions(omegaboard_render PRIVATE OMEGABOARD_FONT_DIR="${OMEGABOARD_FONT_DIR}")
endif()
