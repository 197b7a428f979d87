pkg_check_modules(omegaboard_cairo REQUIRED IMPORTED_TARGET GLOBAL cairo>=1.16 cairo-ft fontconfig)
omegaboard_module(render
  PUBLIC $<TARGET_NAME_IF_EXISTS:omegaboard::games> $<TARGET_NAME_IF_EXISTS:omegaboard::values> omegaboard::formats
  PRIVATE PkgConfig::omegaboard_cairo)
