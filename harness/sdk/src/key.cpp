#include "playproof/key.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "playproof/error.hpp"
#include "playproof/words.hpp"

namespace playproof {
namespace {

// clang-format off
constexpr auto key_names = std::to_array<std::string_view>({
    "a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l", "m",
    "n", "o", "p", "q", "r", "s", "t", "u", "v", "w", "x", "y", "z",
    "0", "1", "2", "3", "4", "5", "6", "7", "8", "9",
    "left", "right", "up", "down", "space", "enter", "tab", "shift", "escape",
    "ctrl", "alt", "meta", "backspace", "delete", "insert", "home", "end", "page-up", "page-down",
    "caps-lock", "minus", "equals", "left-bracket", "right-bracket", "backslash", "semicolon",
    "quote", "backquote", "comma", "period", "slash",
    "f1", "f2", "f3", "f4", "f5", "f6", "f7", "f8", "f9", "f10", "f11", "f12",
    "mouse-left", "mouse-right", "mouse-middle",
    "pad-a", "pad-b", "pad-x", "pad-y", "pad-left", "pad-right", "pad-up", "pad-down",
    "pad-left-shoulder", "pad-right-shoulder", "pad-left-stick", "pad-right-stick",
    "pad-back", "pad-start", "pause", "other"});
// clang-format on
static_assert(key_names.size() == key_count);

constexpr auto axis_names = std::to_array<std::string_view>(
    {"left-x", "left-y", "right-x", "right-y", "left-trigger", "right-trigger", "wheel"});
static_assert(axis_names.size() == axis_count);

std::size_t index_of_name(std::span<const std::string_view> names, std::string_view what,
                          std::string_view name) {
  auto found = std::ranges::find(names, name);
  if (found == names.end()) {
    found = std::ranges::find_if(names, [&](auto known) { return same_name(known, name); });
  }
  if (found == names.end()) {
    throw BadInput(unknown_name(what, name, std::vector<std::string>(names.begin(), names.end())));
  }
  return found - names.begin();
}

}  // namespace

std::string_view name_of(Key key) {
  return key_names.at(static_cast<std::size_t>(key));
}

std::string_view name_of(Axis axis) {
  return axis_names.at(static_cast<std::size_t>(axis));
}

Key key_named(std::string_view name) {
  return static_cast<Key>(index_of_name(key_names, "key", name));
}

Axis axis_named(std::string_view name) {
  return static_cast<Axis>(index_of_name(axis_names, "axis", name));
}

}  // namespace playproof
