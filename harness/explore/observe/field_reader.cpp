#include "explore/observe/field_reader.hpp"

#include <algorithm>
#include <cstring>

namespace playproof {
namespace {

constexpr std::size_t word_bytes = sizeof(std::uint64_t);

std::uint64_t bits_at(Field fields, std::size_t offset) {
  std::uint64_t bits = 0;
  if (offset + word_bytes <= fields.type().size) {
    std::memcpy(&bits, fields.data() + offset, word_bytes);
  } else {
    std::memcpy(&bits, fields.data() + offset, fields.type().size - offset);
  }
  return bits;
}

}  // namespace

FieldReader::FieldReader(const Instance& instance, std::span<const Leaf> leaves)
    : instance_(&instance), leaves_(leaves) {
  const Field fields = instance.observed();
  std::vector<std::pair<std::size_t, std::uint32_t>> uses;
  for (std::uint32_t i = 0; i < leaves.size(); ++i) {
    const Leaf& leaf = leaves[i];
    const bool is_length = leaf.type->kind == FieldType::Kind::list;
    uses.emplace_back((leaf.offset + (is_length ? leaf.type->count_offset : 0)) / word_bytes, i);
    if (leaf.index >= 0) {
      uses.emplace_back(leaf.count_offset / word_bytes, i);
    }
    values_.push_back(leaf.read(fields));
    live_.push_back(leaf.is_live(fields) ? 1 : 0);
  }
  std::ranges::sort(uses);
  for (const auto& [word, leaf] : uses) {
    const auto offset = static_cast<std::uint32_t>(word * word_bytes);
    if (words_.empty() || words_.back().offset != offset) {
      words_.push_back(
          {bits_at(fields, offset), offset, static_cast<std::uint32_t>(readers_.size())});
    }
    ++words_.back().count;
    readers_.push_back(leaf);
  }
}

std::span<const FieldReader::Change> FieldReader::read() {
  const Field fields = instance_->observed();
  changes_.clear();
  for (Word& word : words_) {
    const std::uint64_t bits = bits_at(fields, word.offset);
    if (std::exchange(word.bits, bits) == bits) {
      continue;
    }
    for (const std::uint32_t leaf : std::span(readers_).subspan(word.first, word.count)) {
      const std::uint8_t live = leaves_[leaf].is_live(fields) ? 1 : 0;
      const bool is_born = std::exchange(live_[leaf], live) < live;
      if (const double value = leaves_[leaf].read(fields); value != values_[leaf] || is_born) {
        changes_.push_back({leaf, std::exchange(values_[leaf], value), value});
      }
    }
  }
  return changes_;
}

}  // namespace playproof
