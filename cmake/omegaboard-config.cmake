# Gives omegaboard::omegaboard, and a target for each module, such as omegaboard::ordinals.
include(CMakeFindDependencyMacro)
find_dependency(Threads)
find_dependency(PkgConfig)
if(NOT TARGET PkgConfig::omegaboard_cairo)
  pkg_check_modules(omegaboard_cairo REQUIRED IMPORTED_TARGET cairo cairo-ft fontconfig)
endif()
include(${CMAKE_CURRENT_LIST_DIR}/omegaboard-targets.cmake)
