# A runner links this after the harness and before its games. See boundary.hpp.
playproof_module(boundary)
