playproof_module(layers PUBLIC playproof::explore playproof::report
                 PRIVATE playproof::render pugixml::pugixml)

# Each layer is a batch of its own.
get_target_property(sources playproof_layers SOURCES)
foreach(source IN LISTS sources)
  cmake_path(GET source PARENT_PATH folder)
  cmake_path(GET folder FILENAME folder)
  set_source_files_properties("${source}" PROPERTIES UNITY_GROUP "${folder}")
endforeach()
set_target_properties(playproof_layers PROPERTIES UNITY_BUILD_MODE GROUP)
