# Headers stand beside their sources, yet are included as <omegaboard/MODULE/NAME.hpp>:
# the build tree holds a link to each module's folder under that name.
set(OMEGABOARD_INCLUDE_DIR ${PROJECT_BINARY_DIR}/include)
file(MAKE_DIRECTORY ${OMEGABOARD_INCLUDE_DIR}/omegaboard)

function(omegaboard_link_headers name)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${name} ${OMEGABOARD_INCLUDE_DIR}/omegaboard/${name} SYMBOLIC)
endfunction()

function(omegaboard_language_options target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow
                         -Wno-missing-field-initializers $<$<BOOL:${OMEGABOARD_WERROR}>:-Werror>)
  # GCC 12 warns falsely inside std::string and std::optional (its bugs 105329 and 80635).
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict -Wno-maybe-uninitialized
                         -Wno-array-bounds -Wno-stringop-overflow -Wno-stringop-overread>)
endfunction()

function(omegaboard_compile_options target)
  omegaboard_language_options(${target})
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${OMEGABOARD_INCLUDE_DIR}>)
endfunction()

# Compiles the sources of each folder as one unit, which takes well under half the time. So the names in the
# unnamed namespaces of one folder must differ.
function(omegaboard_unite_folders target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${OMEGABOARD_UNITY} UNITY_BUILD_MODE GROUP)
  # In a large unit GCC stops inlining early, even the comparison of two integers. That doubles the cost of play.
  target_compile_options(${target} PRIVATE
                         $<$<AND:$<CXX_COMPILER_ID:GNU>,$<BOOL:${OMEGABOARD_UNITY}>>:--param=inline-unit-growth=200>)
  foreach(source ${ARGN})
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME folder)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${folder})
  endforeach()
endfunction()

# Makes the library omegaboard::NAME from every source in this folder. The headers at the top of
# the folder are public; those in its subfolders are private and may change in any release.
function(omegaboard_module name)
  cmake_parse_arguments(PARSE_ARGV 1 module "" "" "PUBLIC;PRIVATE")
  if(NOT OMEGABOARD_THREADS)
    list(REMOVE_ITEM module_PRIVATE Threads::Threads)
  endif()
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  if(OMEGABOARD_LEFT_OUT)
    list(FILTER sources EXCLUDE REGEX "${OMEGABOARD_LEFT_OUT}")
  endif()
  add_library(omegaboard_${name} STATIC ${sources})
  add_library(omegaboard::${name} ALIAS omegaboard_${name})
  # So that users can link it into a shared library. Nothing is interposed, so calls can still be inlined.
  if(NOT EMSCRIPTEN)
    set_target_properties(omegaboard_${name} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  endif()
  target_compile_options(omegaboard_${name} PRIVATE $<$<PLATFORM_ID:Linux>:-fno-semantic-interposition>)
  omegaboard_unite_folders(omegaboard_${name} ${sources})
  omegaboard_link_headers(${name})
  omegaboard_compile_options(omegaboard_${name})
  target_link_libraries(omegaboard_${name} PUBLIC ${module_PUBLIC} PRIVATE ${module_PRIVATE})
endfunction()
