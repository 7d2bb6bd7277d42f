playproof_module(explore BATCH_BY_FOLDER PUBLIC playproof::project)
