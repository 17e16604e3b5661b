pkg_check_modules(sodium REQUIRED IMPORTED_TARGET GLOBAL libsodium)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET GLOBAL libutf8proc)

# Descriptors and processes stand apart because the sandbox's supervisor links them statically.
add_library(lookback_system STATIC descriptor.cpp errors.cpp process.cpp spawn.cpp)
add_library(lookback::system ALIAS lookback_system)
set_target_properties(lookback_system PROPERTIES UNSANITIZED ON)
target_include_directories(lookback_system PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(lookback_system PUBLIC Boost::headers Threads::Threads)
# ThreadSanitizer turns vfork into fork, and would take a child's signals and descriptors for its
# parent's. It does not intercept glibc's other names for these calls.
if(LOOKBACK_SANITIZERS STREQUAL thread)
  set_source_files_properties(spawn.cpp PROPERTIES COMPILE_DEFINITIONS
                              "vfork=__vfork;dup2=__dup2;signal=ssignal")
endif()
if(Boost_VERSION VERSION_GREATER_EQUAL 1.86)
  set(Boost_USE_STATIC_LIBS ON)
  find_package(Boost REQUIRED CONFIG GLOBAL COMPONENTS process)
  target_link_libraries(lookback_system PRIVATE Boost::process)
else()
  target_compile_definitions(lookback_system PRIVATE
    BOOST_PROCESS_USE_STD_FS BOOST_PROCESS_V2_SEPARATE_COMPILATION)
endif()

add_library(lookback_support STATIC cache.cpp crypto.cpp encoding.cpp files.cpp new_folder.cpp paths.cpp
                                    text.cpp version.cpp words.cpp)
add_library(lookback::support ALIAS lookback_support)
target_link_libraries(lookback_support
  PUBLIC lookback::system fmt::fmt
  PRIVATE PkgConfig::sodium PkgConfig::utf8proc)
target_link_options(lookback_support INTERFACE -Wl,--build-id=sha1)
