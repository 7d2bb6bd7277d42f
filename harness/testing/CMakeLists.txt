playproof_module(testing PUBLIC playproof::system Catch2::Catch2WithMain rapidcheck)
