playproof_module(layers BATCH_BY_FOLDER PUBLIC playproof::explore playproof::report
                 PRIVATE playproof::render pugixml::pugixml)
