#include "mutate/mutant.hpp"

#include <algorithm>

#include "platform/enum_names.hpp"

namespace playproof::mutate {
namespace {

constexpr EnumNames<Part, 3> part_names{"part", {"sim", "view", "stages"}};
constexpr EnumNames<Slip, 8> slip_names{
    "fault",
    {"dropped statement", "moved boundary", "dropped clause", "swapped operands", "swapped field",
     "flipped sign", "index off by one", "changed tile"}};

}  // namespace

std::string_view name_of(Part part) {
  return part_names.name_of(part);
}

std::string_view name_of(Slip slip) {
  return slip_names.name_of(slip);
}

Part part_named(const std::string& name) {
  return part_names.named(name);
}

int line_at(std::string_view text, std::size_t offset) {
  return 1 + static_cast<int>(std::ranges::count(text.substr(0, offset), '\n'));
}

std::string edited(std::string_view text, Span part, const Mutation& mutation) {
  return std::string(part.in(text))
      .replace(mutation.edit.begin - part.begin, mutation.edit.end - mutation.edit.begin,
               mutation.text);
}

}  // namespace playproof::mutate
