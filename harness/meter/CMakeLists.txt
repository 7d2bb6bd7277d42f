playproof_module(meter PUBLIC playproof::platform PkgConfig::elf PRIVATE Zydis::Zydis)
