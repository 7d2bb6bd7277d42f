playproof_module(inspect BATCH_BY_FOLDER PUBLIC playproof::platform playproof::program
                 PkgConfig::dw PRIVATE PkgConfig::elf)
