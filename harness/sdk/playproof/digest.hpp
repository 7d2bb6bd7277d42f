// An internal header, at the path under which it was released.
#pragma once

#include "playproof/detail/digest.hpp"
