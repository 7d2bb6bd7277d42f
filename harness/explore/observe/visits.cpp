#include "explore/observe/visits.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "playproof/words.hpp"

namespace playproof {
namespace {

struct FieldVisits {
  std::string path;
  const FieldType* type;
  Visits visits;
};

std::vector<FieldVisits> by_field(const Leaves& leaves, std::span<const Visits> visits) {
  std::vector<FieldVisits> fields;
  std::vector<bool> is_listed(visits.size());
  for (const Leaf& leaf : leaves.all()) {
    if (is_listed[leaf.family]) {
      continue;
    }
    is_listed[leaf.family] = true;
    // `bells[3].rung` and `bells[4].rung` are one thing to a reader.
    const std::string path = without_indices(leaf.path);
    const auto found = std::ranges::find(fields, path, &FieldVisits::path);
    if (found == fields.end()) {
      fields.push_back({path, leaf.type, visits[leaf.family]});
    } else {
      found->visits.add(visits[leaf.family]);
    }
  }
  return fields;
}

std::vector<FieldType::Enumerator> named_values(const FieldType& type) {
  if (type.kind == FieldType::Kind::boolean) {
    return {{"false", 0}, {"true", 1}};
  }
  return type.enumerators;
}

}  // namespace

void Visits::add(const Visits& other) {
  lowest = std::min(lowest, other.lowest);
  highest = std::max(highest, other.highest);
  small_values |= other.small_values;
}

std::string describe_visits(const Leaves& leaves, std::span<const Visits> visits) {
  std::string missed;
  std::string visited;
  for (const auto& [path, type, seen] : by_field(leaves, visits)) {
    std::array<std::vector<std::string>, 2> unseen_and_seen;
    for (const auto& [name, value] : named_values(*type)) {
      if (value >= 0 && value < 64) {
        unseen_and_seen[(seen.small_values >> value) & 1U].push_back(name);
      }
    }
    const auto& [unseen, names] = unseen_and_seen;
    if (seen.lowest > seen.highest) {
      missed += fmt::format("  {}: any value\n", path);
      continue;
    }
    missed += unseen.empty() ? "" : fmt::format("  {}: {}\n", path, join(unseen, ", "));
    visited += names.empty()
                   ? fmt::format("  {}: {:.6g} to {:.6g}\n", path, seen.lowest, seen.highest)
                   : fmt::format("  {}: {}\n", path, join(names, ", "));
  }
  return (missed.empty() ? "" : "not visited:\n" + missed) + "visited:\n" + visited;
}

}  // namespace playproof
