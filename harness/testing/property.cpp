#include <cstdlib>

namespace playproof {

// Declared in property.hpp, which is too slow to compile to be worth including here.
void fix_property_seed() {
  setenv("RC_PARAMS", "seed=1", 0);
}

}  // namespace playproof
