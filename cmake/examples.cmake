# Compiles each examples/FOLDER/NAME.pos into a target, as the example "FOLDER:NAME". A new or changed
# file makes the next build write the table again.
function(omegaboard_embed_examples target)
  file(GLOB files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/examples/*/*.pos)
  # Sorted without the extension, so that 9 comes before 9-pawns.
  list(TRANSFORM files REPLACE "\\.pos$" "" OUTPUT_VARIABLE stems)
  list(SORT stems COMPARE NATURAL)
  set(table "")
  foreach(stem ${stems})
    cmake_path(GET stem FILENAME name)
    cmake_path(GET stem PARENT_PATH folder)
    cmake_path(GET folder FILENAME folder)
    file(READ ${stem}.pos text)
    string(APPEND table "{\"${folder}:${name}\", R\"example(${text})example\"},\n")
  endforeach()
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
  # Copying leaves an unchanged table's date alone.
  set(output ${CMAKE_CURRENT_BINARY_DIR}/generated/examples.inc)
  file(WRITE ${output}.new "${table}")
  configure_file(${output}.new ${output} COPYONLY)
  target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
endfunction()
