#include "layers/reach/search/gauges.hpp"

#include <cmath>
#include <cstring>
#include <map>

namespace playproof::reach {
namespace {

constexpr std::size_t word_bytes = sizeof(std::uint64_t);

double finite_value(const Leaf& leaf, Field fields) {
  const double value = leaf.read(fields);
  return std::isfinite(value) ? value : 0;
}

}  // namespace

Gauges::Gauges(const Instance& instance)
    : instance_(&instance), leaves_(leaves_of(instance.fields().type())) {
  std::map<std::size_t, std::vector<std::size_t>> readers;
  for (std::size_t i = 0; i < leaves_.size(); ++i) {
    const Leaf& leaf = leaves_[i];
    const bool is_length = leaf.type->kind == FieldType::Kind::list;
    readers[(leaf.offset + (is_length ? leaf.type->count_offset : 0)) / word_bytes].push_back(i);
    if (leaf.index >= 0) {
      readers[leaf.count_offset / word_bytes].push_back(i);
    }
    values_.push_back(finite_value(leaf, instance.fields()));
  }
  for (auto& [word, leaves] : readers) {
    words_.push_back(
        {word * word_bytes, bits_at(instance.fields(), word * word_bytes), std::move(leaves)});
  }
}

inline std::uint64_t Gauges::bits_at(Field fields, std::size_t offset) {
  std::uint64_t bits = 0;
  if (offset + word_bytes <= fields.type().size) {
    std::memcpy(&bits, fields.data() + offset, word_bytes);
  } else {
    std::memcpy(&bits, fields.data() + offset, fields.type().size - offset);
  }
  return bits;
}

std::span<const Gauges::Change> Gauges::read() {
  const Field fields = instance_->fields();
  changes_.clear();
  for (Word& word : words_) {
    const std::uint64_t bits = bits_at(fields, word.offset);
    if (std::exchange(word.bits, bits) == bits) {
      continue;
    }
    for (const std::size_t leaf : word.leaves) {
      if (const double value = finite_value(leaves_[leaf], fields); value != values_[leaf]) {
        changes_.push_back({leaf, std::exchange(values_[leaf], value), value});
      }
    }
  }
  return changes_;
}

}  // namespace playproof::reach
