# Writes the source file for lookback_embed. The assembler reads the bytes, which is far quicker
# than compiling them as an array; their hashes make a compiler cache notice a change.
set(index 0)
foreach(entry IN LISTS entries)
  string(REGEX MATCH "^([^=]*)=(.*)$" _ "${entry}")
  set(name "${CMAKE_MATCH_1}")
  set(path "${CMAKE_MATCH_2}")
  file(SIZE "${path}" size)
  file(SHA1 "${path}" hash)
  set(symbol ${function}_${index}_${hash})
  string(APPEND data "extern \"C\" const char ${symbol}[];\n"
    "asm(R\"(.pushsection .rodata\n${symbol}: .incbin \"${path}\"\n.byte 0\n.popsection)\");\n")
  string(APPEND table "{R\"(${name})\", {${symbol}, ${size}}},\n")
  math(EXPR index "${index} + 1")
endforeach()
file(WRITE ${source} "#include \"judge/support/embedded.hpp\"\n${data}"
  "namespace lookback {\nconst EmbeddedFiles& ${function}() {\n"
  "static const EmbeddedFiles files{\n${table}};\nreturn files;\n}\n}\n")
