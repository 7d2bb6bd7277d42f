#include "playproof/checks.hpp"

#include <fmt/core.h>

#include "playproof/words.hpp"

namespace playproof {

const std::string& CheatArguments::word(std::size_t index) const {
  if (index >= words_.size()) {
    throw BadInput(fmt::format("argument {} is missing", index + 1));
  }
  return words_[index];
}

double CheatArguments::number(std::size_t index, double lowest, double highest) const {
  const std::optional<double> value = to_number(word(index));
  if (!value || *value < lowest || *value > highest) {
    throw BadInput(
        fmt::format("expected a number from {} to {}, not \"{}\"", lowest, highest, word(index)));
  }
  return *value;
}

int CheatArguments::integer(std::size_t index, int lowest, int highest) const {
  const std::optional<std::int64_t> value = to_integer(word(index));
  if (!value || *value < lowest || *value > highest) {
    throw BadInput(fmt::format("expected a whole number from {} to {}, not \"{}\"", lowest, highest,
                               word(index)));
  }
  return static_cast<int>(*value);
}

std::size_t CheatArguments::choice(std::size_t index, std::span<const std::string> names) const {
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (same_name(names[i], word(index))) {
      return i;
    }
  }
  throw BadInput(unknown_name("name", word(index), names));
}

}  // namespace playproof
