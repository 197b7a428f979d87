omegaboard_module(ordinals PRIVATE $<BUILD_INTERFACE:Boost::headers>)

# UTF8-CPP is only headers, and its CMake target has a different name in each major version.
find_path(OMEGABOARD_UTFCPP_DIR utf8/checked.h PATH_SUFFIXES utf8cpp REQUIRED)
target_include_directories(omegaboard_ordinals SYSTEM PRIVATE ${OMEGABOARD_UTFCPP_DIR})
