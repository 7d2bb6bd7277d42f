playproof_module(project PUBLIC playproof::image playproof::platform playproof::program
                 PRIVATE PkgConfig::elf tomlplusplus::tomlplusplus)
