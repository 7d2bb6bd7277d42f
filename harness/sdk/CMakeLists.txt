playproof_module(sdk PUBLIC Boost::headers fmt::fmt PRIVATE PkgConfig::spng)
target_include_directories(playproof_sdk PUBLIC . PRIVATE ${xxhash_INCLUDE_DIRS})
# A fused multiply-add rounds once where two operations round twice, so it would change hashes.
target_compile_options(playproof_sdk PUBLIC -ffp-contract=off)
