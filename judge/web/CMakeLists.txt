find_path(CODEMIRROR_FOLDER lib/codemirror.js REQUIRED
          PATHS /usr/share/javascript/codemirror DOC "CodeMirror 5 (libjs-codemirror)")
find_program(ESBUILD esbuild REQUIRED)

lookback_library(web lookback::standings lookback::exercises lookback::report
                 lookback::export)
# Beast is slow to compile, and nothing else needs to see it.
set_source_files_properties(http_server.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
                                                       COMPILE_OPTIONS -O1)

# The page's modules are served as one script, and CodeMirror's as another, since a request for each
# would take a third of the time that a browser needs to open the page.
file(GLOB_RECURSE modules CONFIGURE_DEPENDS page/scripts/*.js)
set(main ${CMAKE_CURRENT_BINARY_DIR}/main.js)
add_custom_command(OUTPUT ${main} DEPENDS ${modules} VERBATIM
  COMMAND ${ESBUILD} scripts/main.js --bundle --format=esm --charset=utf8 --log-level=warning
          --outfile=${main}
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/page)

set(editor_parts lib/codemirror.js addon/mode/simple.js
    mode/clike/clike.js mode/javascript/javascript.js mode/python/python.js mode/rust/rust.js
    addon/comment/comment.js addon/edit/closebrackets.js addon/edit/matchbrackets.js
    addon/runmode/runmode.js)
list(TRANSFORM editor_parts PREPEND ${CODEMIRROR_FOLDER}/)
set(editor ${CMAKE_CURRENT_BINARY_DIR}/codemirror.js)
add_custom_command(OUTPUT ${editor} DEPENDS ${editor_parts} VERBATIM
  COMMAND ${CMAKE_COMMAND} -E cat ${editor_parts} > ${editor})

file(GLOB page CONFIGURE_DEPENDS page/*.* page/styles/* page/scripts/locked.js)
lookback_embed(lookback_web web_files BASE ${CMAKE_CURRENT_SOURCE_DIR}/page FILES ${page}
  BUILT scripts/main.js=${main} codemirror/lib/codemirror.js=${editor}
        codemirror/lib/codemirror.css=${CODEMIRROR_FOLDER}/lib/codemirror.css)
