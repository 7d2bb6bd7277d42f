# A runner links this before the harness. See boundary/boundary.hpp.
playproof_module(boundary_start)
