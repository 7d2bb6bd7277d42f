# Only a runner's traced copy links this, so no other program gets these callbacks.
playproof_module(tracing PUBLIC playproof::explore PRIVATE PkgConfig::dw)
