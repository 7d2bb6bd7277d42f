#include "../tuned.hpp"

namespace file_hoard {

playproof::Game game() {
  return playproof::always_tuned(hoard::game(), "file_hoard", {"reads_file", "true"});
}

}  // namespace file_hoard
