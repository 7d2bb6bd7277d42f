#include "playproof/detail/field_type.hpp"

#include "playproof/detail/digest.hpp"

namespace playproof {
namespace {

void add_run(FieldType::Layout& layout, std::size_t offset, std::size_t size) {
  if (!layout.runs.empty() && layout.runs.back().offset + layout.runs.back().size == offset) {
    layout.runs.back().size += size;
  } else {
    layout.runs.push_back({offset, size});
  }
}

void add_to_layout(FieldType::Layout& layout, const FieldType& type, std::size_t offset) {
  switch (type.kind) {
    case FieldType::Kind::record:
      for (const FieldType::Member& member : type.members) {
        add_to_layout(layout, *member.type, offset + member.offset);
      }
      return;
    case FieldType::Kind::array:
      for (std::size_t i = 0; i < type.capacity; ++i) {
        add_to_layout(layout, *type.item, offset + i * type.item->size);
      }
      return;
    case FieldType::Kind::list:
      add_run(layout, offset + type.count_offset, sizeof(std::int32_t));
      layout.lists.push_back({.offset = offset, .type = &type});
      return;
    case FieldType::Kind::real:
      (type.size == sizeof(double) ? layout.doubles : layout.floats).push_back(offset);
      break;
    default:
      break;
  }
  add_run(layout, offset, type.size);
}

}  // namespace

std::int64_t value_of_name(std::string_view name) {
  // A double holds it exactly.
  return static_cast<std::int64_t>(digest_values(name) >> 12U);
}

FieldType laid_out(FieldType type) {
  // A list's layout would have to point at the list itself, which is about to move.
  if (type.kind != FieldType::Kind::list) {
    add_to_layout(type.layout, type, 0);
  }
  return type;
}

}  // namespace playproof
