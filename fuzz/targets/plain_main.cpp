// Stands in for libFuzzer: tries each named file or folder, then uniform random bytes for -runs=N
// inputs or -max_total_time=SECONDS, from -seed=N.
#include <chrono>
#include <span>

#include "playproof/rng.hpp"
#include "playproof/words.hpp"

#include "target.hpp"

namespace playproof {
namespace {

/// libFuzzer's default limit.
constexpr int longest_input = 4096;

void try_bytes(std::string_view bytes) {
  LLVMFuzzerTestOneInput(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size());
}

std::int64_t number_flag(std::span<char* const> words, std::string_view name) {
  for (const std::string_view word : words) {
    if (word.starts_with(name)) {
      return to_integer(word.substr(name.size())).value_or(0);
    }
  }
  return 0;
}

void try_inputs(std::span<char* const> words) {
  for (const std::string_view word : words) {
    if (!word.starts_with('-')) {
      for (const fs::path& file :
           fs::is_directory(word) ? all_files_below(word) : std::vector<fs::path>{word}) {
        try_bytes(read_file(file));
      }
    }
  }
  Rng rng{static_cast<std::uint32_t>(number_flag(words, "-seed="))};
  const auto end = std::chrono::steady_clock::now() +
                   std::chrono::seconds(number_flag(words, "-max_total_time="));
  for (std::int64_t runs = number_flag(words, "-runs=");
       runs > 0 || std::chrono::steady_clock::now() < end; --runs) {
    std::string bytes(rng.below(longest_input + 1), '\0');
    std::ranges::generate(bytes, [&] { return static_cast<char>(rng.next_bits()); });
    try_bytes(bytes);
  }
}

}  // namespace
}  // namespace playproof

// NOLINTNEXTLINE(bugprone-exception-escape): an exception is a finding, and ends the run as one.
int main(int argc, char** argv) {
  LLVMFuzzerInitialize(&argc, &argv);
  playproof::try_inputs(std::span(argv, argc).subspan(1));
  return 0;
}
