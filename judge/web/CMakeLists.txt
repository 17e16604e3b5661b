find_path(CODEMIRROR_FOLDER lib/codemirror.js REQUIRED
          PATHS /usr/share/javascript/codemirror DOC "CodeMirror 5 (libjs-codemirror)")

lookback_library(web lookback::standings lookback::exercises lookback::report
                 lookback::export)
# Beast is slow to compile, and nothing else needs to see it.
set_source_files_properties(http_server.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
                                                       COMPILE_OPTIONS -O1)

file(GLOB_RECURSE page CONFIGURE_DEPENDS page/*)
set(codemirror lib/codemirror.js lib/codemirror.css
    mode/clike/clike.js mode/javascript/javascript.js mode/python/python.js mode/rust/rust.js
    addon/comment/comment.js addon/edit/closebrackets.js addon/edit/matchbrackets.js
    addon/mode/simple.js addon/runmode/runmode.js)
list(TRANSFORM codemirror REPLACE "^(.+)$" "codemirror/\\1=${CODEMIRROR_FOLDER}/\\1")
lookback_embed(lookback_web web_files BASE ${CMAKE_CURRENT_SOURCE_DIR}/page FILES ${page}
               BUILT ${codemirror})
