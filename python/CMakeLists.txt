# The compiled part of the Python package. pip builds it, through pyproject.toml (docs/python.md).
find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir OUTPUT_VARIABLE nanobind_ROOT
                OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
find_package(nanobind CONFIG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS bindings/*.cpp)
nanobind_add_module(_core NB_SUPPRESS_WARNINGS ${sources})
omegaboard_language_options(_core)
target_compile_definitions(_core PRIVATE OMEGABOARD_VERSION="${PROJECT_VERSION}")
target_link_libraries(_core PRIVATE omegaboard::omegaboard Threads::Threads)
# Homebrew's and conda's libraries are not where the system looks.
set_target_properties(_core PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS _core LIBRARY DESTINATION omegaboard COMPONENT python EXCLUDE_FROM_ALL)
