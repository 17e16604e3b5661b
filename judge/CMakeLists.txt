include(support/embed.cmake)
lookback_subfolders()

# Every part of the judge but its command line.
add_library(lookback_judge INTERFACE)
add_library(lookback::judge ALIAS lookback_judge)
get_directory_property(folders SUBDIRECTORIES)
foreach(folder IN LISTS folders)
  cmake_path(GET folder FILENAME name)
  target_link_libraries(lookback_judge INTERFACE $<TARGET_NAME_IF_EXISTS:lookback_${name}>)
endforeach()
