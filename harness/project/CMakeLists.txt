playproof_module(project PUBLIC playproof::image playproof::inspect
                 PRIVATE PkgConfig::elf tomlplusplus::tomlplusplus)
