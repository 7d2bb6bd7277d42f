#include "runner/check.hpp"

#include <algorithm>

#include "playproof/error.hpp"
#include "playproof/words.hpp"

namespace playproof {
namespace {

constexpr std::array<std::string_view, 5> layer_names{"unit", "structure", "reach", "monkey",
                                                      "golden"};
constexpr std::array<std::string_view, 4> status_names{"passed", "failed", "undecided", "known"};

std::size_t position_of(std::string_view what, std::string_view name,
                        std::span<const std::string_view> names) {
  const auto found = std::ranges::find(names, lower_case(trimmed(name)));
  if (found == names.end()) {
    throw BadInput(unknown_name(what, name, std::vector<std::string>(names.begin(), names.end())));
  }
  return found - names.begin();
}

}  // namespace

std::string_view name_of(Layer layer) {
  return layer_names[static_cast<std::size_t>(layer)];
}

std::string_view name_of(Status status) {
  return status_names[static_cast<std::size_t>(status)];
}

Layer layer_named(std::string_view name) {
  return static_cast<Layer>(position_of("layer", name, layer_names));
}

Status status_named(std::string_view name) {
  return static_cast<Status>(position_of("status", name, status_names));
}

std::string CheckResult::fact(std::string_view fact_name) const {
  const auto found = std::ranges::find(facts, fact_name, &decltype(facts)::value_type::first);
  return found == facts.end() ? std::string() : found->second;
}

}  // namespace playproof
