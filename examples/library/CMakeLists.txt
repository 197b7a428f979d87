cmake_minimum_required(VERSION 3.21)
project(countdown CXX)

# With -DOMEGABOARD_GIT=URL, omegaboard is fetched and built; otherwise it must be installed.
if(OMEGABOARD_GIT)
  include(FetchContent)
  FetchContent_Declare(omegaboard GIT_REPOSITORY ${OMEGABOARD_GIT} GIT_TAG main)
  FetchContent_MakeAvailable(omegaboard)
else()
  find_package(omegaboard REQUIRED)
endif()

foreach(example countdown hydra kleene)
  add_executable(${example} ${example}.cpp)
  target_link_libraries(${example} PRIVATE omegaboard::omegaboard)
endforeach()
