playproof_module(layers BATCH_BY_FOLDER PUBLIC playproof::explore playproof::film playproof::report
                 PRIVATE playproof::render pugixml::pugixml)
