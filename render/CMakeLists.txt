pkg_check_modules(omegaboard_cairo REQUIRED IMPORTED_TARGET GLOBAL cairo>=1.16 cairo-ft fontconfig)
omegaboard_module(render
  PUBLIC omegaboard::games omegaboard::values omegaboard::formats
  PRIVATE $<BUILD_INTERFACE:Boost::headers> PkgConfig::omegaboard_cairo)
target_compile_definitions(omegaboard_render PRIVATE OMEGABOARD_VERSION="${PROJECT_VERSION}")
