playproof_module(testing PUBLIC playproof::render playproof::sound playproof::system Catch2::Catch2WithMain rapidcheck)
