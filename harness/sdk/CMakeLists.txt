playproof_module(sdk PUBLIC Boost::headers fmt::fmt
                 PRIVATE PkgConfig::spng PkgConfig::stb PkgConfig::tinygltf nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus)
# The models are a batch of their own, so that a program without them does not link their libraries.
get_target_property(sources playproof_sdk SOURCES)
foreach(source IN LISTS sources)
  if(source MATCHES "/src/(model|foreign)/")
    set_source_files_properties("${source}" PROPERTIES UNITY_GROUP "${CMAKE_MATCH_1}")
  else()
    set_source_files_properties("${source}" PROPERTIES UNITY_GROUP rest)
  endif()
endforeach()
set_target_properties(playproof_sdk PROPERTIES UNITY_BUILD_MODE GROUP)
target_include_directories(playproof_sdk
  PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/.>" "$<INSTALL_INTERFACE:include>"
  PRIVATE ${xxhash_INCLUDE_DIRS})
target_compile_features(playproof_sdk PUBLIC cxx_std_20)
# A fused multiply-add rounds once where two operations round twice, so it would change hashes.
target_compile_options(playproof_sdk PUBLIC -ffp-contract=off)
