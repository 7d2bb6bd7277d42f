playproof_module(image PUBLIC playproof::platform
                 PRIVATE PkgConfig::deflate PkgConfig::spng PkgConfig::stb Threads::Threads)
