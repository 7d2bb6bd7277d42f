playproof_module(project PUBLIC playproof::image playproof::platform
                 PRIVATE PkgConfig::elf tomlplusplus::tomlplusplus)
