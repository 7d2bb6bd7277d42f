#include "explore/observe/leaves.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <unordered_map>

#include "playproof/detail/program_view.hpp"
#include "playproof/words.hpp"

namespace playproof {
namespace {

constexpr int main_items = 4;
constexpr std::size_t most_main_leaves = 2048;
constexpr std::size_t most_list_items = 64;
constexpr std::size_t most_array_items = 1024;

}  // namespace

bool Leaf::is_live(Field state) const {
  std::int32_t count = 0;
  if (index >= 0) {
    std::memcpy(&count, state.data() + count_offset, sizeof count);
  }
  return index < count;
}

double Leaf::read(Field state) const {
  if (!is_live(state)) {
    return 0;
  }
  const Field field(*type, state.data() + offset);
  const double value = field.is_scalar() ? field.number() : static_cast<double>(field.length());
  return std::isfinite(value) ? value : 0;
}

Leaves::Leaves(const FieldType& root) {
  add({.type = &root});
  std::unordered_map<std::string, std::uint32_t> families;
  for (Leaf& leaf : leaves_) {
    leaf.family = families
                      .try_emplace(leaf.repeats ? without_indices(leaf.path) : leaf.path,
                                   static_cast<std::uint32_t>(families.size()))
                      .first->second;
  }
  families_ = families.size();
  const auto others = std::ranges::stable_partition(leaves_, [](const Leaf& leaf) {
    return leaf.index < main_items && !leaf.path.starts_with(signs_name);
  });
  main_count_ = std::min(leaves_.size() - others.size(), most_main_leaves);
}

void Leaves::add(const Leaf& at) {
  const FieldType& type = *at.type;
  const auto inner = [&](const std::string& path, const FieldType* part, std::size_t offset) {
    return Leaf{at.path + path, part, at.offset + offset, at.count_offset, at.index, at.repeats};
  };
  const bool is_list = type.kind == FieldType::Kind::list;
  if (type.kind == FieldType::Kind::record) {
    for (const FieldType::Member& member : type.members) {
      add(inner((at.path.empty() ? "" : ".") + member.name, member.type, member.offset));
    }
  } else if (is_list) {
    leaves_.push_back(inner(".length", &type, 0));
  } else if (type.item == nullptr && type.kind != FieldType::Kind::color) {
    leaves_.push_back(at);
  }
  const std::size_t items = std::min(type.capacity, is_list ? most_list_items : most_array_items);
  for (std::size_t i = 0; type.item != nullptr && i < items; ++i) {
    Leaf item = inner("[" + std::to_string(i) + "]", type.item, i * type.item->size);
    item.repeats = at.repeats || is_list || type.capacity > most_list_items;
    if (is_list) {
      item.count_offset = at.offset + type.count_offset;
      item.index = static_cast<int>(i);
    }
    add(item);
  }
}

std::string without_indices(std::string_view path) {
  std::string folded;
  bool in_index = false;
  for (const char c : path) {
    in_index = in_index && c != ']';
    folded.append(in_index ? 0 : 1, c);
    in_index = in_index || c == '[';
  }
  return folded;
}

bool continues_point(const std::string& before, const std::string& path) {
  if (before.size() != path.size() || path.empty()) {
    return false;
  }
  const auto [first, second] = std::ranges::mismatch(before, path);
  return first != before.end() && lower_case({&*second, 1}).find_first_of("yz") == 0 &&
         std::equal(first + 1, before.end(), second + 1);
}

}  // namespace playproof
