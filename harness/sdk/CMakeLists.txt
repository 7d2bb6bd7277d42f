# The models are a batch of their own, so that a program without them does not link their libraries.
playproof_module(sdk FOLDER . ../foreign/adapter BATCH_BY_FOLDER PUBLIC Boost::headers fmt::fmt
                 PRIVATE PkgConfig::spng PkgConfig::stb PkgConfig::tinygltf nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus)
target_include_directories(playproof_sdk
  PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/.>" "$<INSTALL_INTERFACE:include>"
  PRIVATE ${xxhash_INCLUDE_DIRS})
target_compile_features(playproof_sdk PUBLIC cxx_std_20)
# A fused multiply-add rounds once where two operations round twice, so it would change hashes.
target_compile_options(playproof_sdk PUBLIC -ffp-contract=off)
