#include <cstdio>
#include <span>

#include "bundled_games.hpp"
#include "target.hpp"

namespace {

playproof::FuzzTarget& chosen_target() {
  static playproof::FuzzTarget target;
  return target;
}

}  // namespace

// NOLINTNEXTLINE(readability-non-const-parameter): libFuzzer declares it so.
int LLVMFuzzerInitialize(int* argc, char*** argv) {
  playproof::FuzzFlags flags;
  for (const std::string_view word : std::span(*argv, *argc)) {
    for (const auto& [name, value] :
         {std::pair("--game=", &flags.game), {"--tape=", &flags.tape}}) {
      if (word.starts_with(name)) {
        *value = word.substr(word.find('=') + 1);
      }
    }
  }
  try {
    static const playproof::Project project(playproof::find_project_root().value_or("."),
                                            bundled_games());
    chosen_target() = make_fuzz_target(project, flags);
  } catch (const playproof::BadInput& error) {
    std::fprintf(stderr, "%s\n", error.what());
    std::exit(2);
  }
  return 0;
}

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  try {
    chosen_target()({reinterpret_cast<const char*>(data), size});
  } catch (const playproof::BadInput&) {
    return 0;
  }
  return 0;
}
