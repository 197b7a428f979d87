pkg_check_modules(omegaboard_cairo REQUIRED IMPORTED_TARGET GLOBAL cairo>=1.16 cairo-ft fontconfig)
omegaboard_module(render
  PUBLIC omegaboard::games omegaboard::values omegaboard::formats
  PRIVATE $<BUILD_INTERFACE:Boost::headers> PkgConfig::omegaboard_cairo)
set_source_files_properties(theorem_paper.cpp PROPERTIES COMPILE_DEFINITIONS OMEGABOARD_VERSION="${PROJECT_VERSION}")
