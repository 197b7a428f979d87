# Writes a table that the target includes by this name. A change to one of the further arguments, which are
# files, makes the next build write it again.
function(omegaboard_write_table target name table)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ARGN})
  set(folder ${CMAKE_CURRENT_BINARY_DIR}/generated)
  # This leaves an unchanged table's date alone.
  file(CONFIGURE OUTPUT ${folder}/${name} CONTENT "@table@" @ONLY)
  target_include_directories(${target} PRIVATE ${folder})
endfunction()

# Compiles each examples/FOLDER/NAME.pos into a target, as the example "FOLDER:NAME".
function(omegaboard_embed_examples target)
  file(GLOB files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/examples/*/*.pos)
  # Sorted without the extension, so that 9 comes before 9-pawns.
  list(TRANSFORM files REPLACE "\\.pos$" "" OUTPUT_VARIABLE stems)
  list(SORT stems COMPARE NATURAL)
  set(table "")
  foreach(stem ${stems})
    string(REGEX REPLACE ".*/(.*)/" "\\1:" name ${stem})
    file(READ ${stem}.pos text)
    string(APPEND table "{\"${name}\", R\"example(${text})example\"},\n")
  endforeach()
  omegaboard_write_table(${target} examples.inc "${table}" ${files})
endfunction()

# Compiles examples/constructions/NAME.construction into a target, for each further argument.
function(omegaboard_embed_constructions target)
  list(TRANSFORM ARGN REPLACE ".+" "${PROJECT_SOURCE_DIR}/examples/constructions/\\0.construction" OUTPUT_VARIABLE files)
  set(table "")
  foreach(file ${files})
    file(READ ${file} text)
    string(APPEND table "R\"example(${text})example\",\n")
  endforeach()
  omegaboard_write_table(${target} constructions.inc "${table}" ${files})
endfunction()
