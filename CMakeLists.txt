cmake_minimum_required(VERSION 3.25)
project(lookback VERSION 0.3.0 LANGUAGES CXX
        DESCRIPTION "An online judge for numerical functions")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()

# Parsing library headers is most of the build, so each folder compiles as one unit.
option(CMAKE_UNITY_BUILD "Compile each folder as one unit" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
option(BUILD_TESTING "Build the tests and benchmarks" ON)
set(LOOKBACK_SANITIZERS "" CACHE STRING "What to pass to -fsanitize=, such as thread")
option(LOOKBACK_FUZZ "Build the libFuzzer programs, with clang and the sanitizers" OFF)

set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
# A fused multiply-add would make the hidden tests depend on the compiler and the CPU.
add_compile_options(-ffp-contract=off -Wall -Wextra -Wno-missing-field-initializers)
if(LOOKBACK_FUZZ)
  set(LOOKBACK_SANITIZERS address,undefined)
endif()
if(LOOKBACK_SANITIZERS)
  set(sanitized $<NOT:$<BOOL:$<TARGET_PROPERTY:UNSANITIZED>>>)
  add_compile_options($<${sanitized}:-fsanitize=${LOOKBACK_SANITIZERS}> -fno-sanitize-recover=all
                      $<$<AND:${sanitized},$<BOOL:${LOOKBACK_FUZZ}>>:-fsanitize=fuzzer-no-link>)
  add_link_options($<${sanitized}:-fsanitize=${LOOKBACK_SANITIZERS}>)
  # GCC warns hundreds of times that ThreadSanitizer cannot see the fences in Asio.
  add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-tsan>)
endif()

include(GNUInstallDirs)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
# `./dev` unpacks Boost there on Debian 12.
find_package(Boost 1.81 REQUIRED CONFIG HINTS ${PROJECT_SOURCE_DIR}/build/boost/usr)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(rapidcheck REQUIRED)

# lookback_library(NAME LIBRARY... [SUBFOLDERS FOLDER...]) makes lookback_NAME of the .cpp files in
# the current folder and in those subfolders.
function(lookback_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" SUBFOLDERS)
  list(TRANSFORM arg_SUBFOLDERS APPEND /*.cpp)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp ${arg_SUBFOLDERS})
  add_library(lookback_${name} STATIC ${sources})
  add_library(lookback::${name} ALIAS lookback_${name})
  set_target_properties(lookback_${name} PROPERTIES EXPORT_NAME ${name})
  target_include_directories(lookback_${name} PUBLIC
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/lookback>)
  target_compile_features(lookback_${name} PUBLIC cxx_std_20)
  target_link_libraries(lookback_${name} PUBLIC ${arg_UNPARSED_ARGUMENTS})
endfunction()

# Adds every subfolder of the current folder that has a CMakeLists.txt.
function(lookback_subfolders)
  file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
  foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH folder)
    add_subdirectory(${folder})
  endforeach()
endfunction()

add_subdirectory(solution)
add_subdirectory(checker)
add_subdirectory(generators)
add_subdirectory(judge)
if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Lookback maintainers")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "g++, python3, python3-numpy, nodejs, node-acorn, default-jdk-headless")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "esbuild, rustc, python3-scipy, python3-pandas, python3-matplotlib, python3-sklearn, python3-torch, postgresql-client")
install(DIRECTORY docs solution/examples DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(FILES README.md CHANGELOG.md DESTINATION ${CMAKE_INSTALL_DOCDIR})
# The program carries code from these packages, whose licences ask that their notices go with it.
foreach(package IN ITEMS fonts-katex libc6-dev libcli11-dev libcsv-dev libjs-codemirror libjs-katex
                         libkainjow-mustache-dev librapidcheck-dev libtomlplusplus-dev
                         nlohmann-json3-dev)
  install(FILES /usr/share/doc/${package}/copyright RENAME ${package} OPTIONAL
          DESTINATION ${CMAKE_INSTALL_DOCDIR}/licences)
endforeach()
include(CPack)
