playproof_module(image PUBLIC playproof::system
                 PRIVATE PkgConfig::deflate PkgConfig::spng PkgConfig::stb Threads::Threads)
