playproof_module(layers PUBLIC playproof::host playproof::report
                 PRIVATE playproof::render pugixml::pugixml)
