#include "core/play/field_lines.hpp"

namespace playproof {
namespace {

void add_field_lines(Field field, const std::string& path, std::vector<FieldLine>& lines) {
  if (field.is_record()) {
    for (const FieldType::Member& member : field.type().members) {
      add_field_lines(field.member(member), (path.empty() ? "" : path + ".").append(member.name),
                      lines);
    }
  } else if (field.is_sequence()) {
    for (std::size_t i = 0; i < field.length(); ++i) {
      add_field_lines(field.item(i), path + "[" + std::to_string(i) + "]", lines);
    }
  } else {
    lines.push_back({path, field.text()});
  }
}

}  // namespace

std::vector<FieldLine> field_lines(Field field, const std::string& path) {
  std::vector<FieldLine> lines;
  add_field_lines(field, path, lines);
  return lines;
}

}  // namespace playproof
