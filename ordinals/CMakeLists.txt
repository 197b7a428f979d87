omegaboard_module(ordinals PRIVATE $<BUILD_INTERFACE:Boost::headers>)

# UTF8-CPP is only headers, and its CMake target has a different name in each major version.
find_path(OMEGABOARD_UTFCPP_DIR utf8/checked.h PATH_SUFFIXES utf8cpp REQUIRED)
target_include_directories(omegaboard_ordinals SYSTEM PRIVATE ${OMEGABOARD_UTFCPP_DIR})

# The installed package names GMP by its file, so a user's project need not look for it.
find_path(OMEGABOARD_GMP_DIR gmp.h)
find_library(OMEGABOARD_GMP_LIBRARY gmp)
if(OMEGABOARD_GMP AND OMEGABOARD_GMP_DIR AND OMEGABOARD_GMP_LIBRARY)
  target_include_directories(omegaboard_ordinals SYSTEM PRIVATE ${OMEGABOARD_GMP_DIR})
  target_link_libraries(omegaboard_ordinals PRIVATE ${OMEGABOARD_GMP_LIBRARY})
  target_compile_definitions(omegaboard_ordinals PRIVATE OMEGABOARD_GMP)
endif()
