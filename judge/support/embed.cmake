# lookback_embed(TARGET FUNCTION [BASE folder] FILES file... [BUILT name=path...] [DEPENDS target...])
#
# Defines `const lookback::EmbeddedFiles& lookback::FUNCTION()` in TARGET. Each of FILES is named
# by its path below BASE (by default the current folder); each of BUILT by the name before its `=`.
function(lookback_embed target function)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "BASE" "FILES;BUILT;DEPENDS")
  if(NOT arg_BASE)
    set(arg_BASE ${CMAKE_CURRENT_SOURCE_DIR})
  endif()
  set(entries ${arg_BUILT})
  foreach(file IN LISTS arg_FILES)
    cmake_path(ABSOLUTE_PATH file BASE_DIRECTORY ${arg_BASE} NORMALIZE)
    cmake_path(RELATIVE_PATH file BASE_DIRECTORY ${arg_BASE} OUTPUT_VARIABLE name)
    list(APPEND entries "${name}=${file}")
  endforeach()
  set(source ${CMAKE_CURRENT_BINARY_DIR}/${function}.cc)
  set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/write_embedded.cmake)
  list(TRANSFORM entries REPLACE "^[^=]*=" "" OUTPUT_VARIABLE paths)
  add_custom_command(OUTPUT ${source} VERBATIM
    COMMAND ${CMAKE_COMMAND} -Dfunction=${function} -Dsource=${source} "-Dentries=${entries}"
            -P ${script}
    DEPENDS ${paths} ${script} ${arg_DEPENDS})
  target_sources(${target} PRIVATE ${source})
  set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()
