#pragma once

#include <vector>

#include "mutate/mutant.hpp"

namespace playproof::mutate {

struct Numbered {
  std::size_t number = 0;
  const Mutation* mutation = nullptr;
};

/// A source with all of these mutations in it, each behind a switch. Every line keeps its number.
std::string woven(std::string_view text, std::vector<Numbered> mutations);

}  // namespace playproof::mutate
