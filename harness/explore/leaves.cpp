#include "explore/leaves.hpp"

#include <fmt/core.h>

namespace playproof {

Leaves::Leaves(const FieldType& root) {
  add(root, "", 0, false);
}

void Leaves::add(const FieldType& type, const std::string& path, std::size_t offset, bool repeats) {
  if (type.kind == FieldType::Kind::record) {
    for (const FieldType::Member& member : type.members) {
      add(*member.type, path.empty() ? member.name : path + "." + member.name,
          offset + member.offset, repeats);
    }
  } else if (type.kind == FieldType::Kind::array && type.capacity <= most_items_read) {
    for (std::size_t i = 0; i < type.capacity; ++i) {
      add(*type.item, fmt::format("{}[{}]", path, i), offset + i * type.item->size, repeats);
    }
  } else if (type.item != nullptr) {
    const std::size_t index = leaves_.size();
    leaves_.push_back({path + ".length", &type, offset, 0, repeats});
    add(*type.item, path + "[]", 0, true);
    leaves_[index].item_leaves = leaves_.size() - index - 1;
  } else if (type.kind != FieldType::Kind::color) {
    leaves_.push_back({path, &type, offset, 0, repeats});
  }
}

}  // namespace playproof
