playproof_module(testing PUBLIC playproof::render playproof::sound playproof::platform Catch2::Catch2WithMain rapidcheck)
