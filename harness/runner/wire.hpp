#pragma once

#include <cstring>
#include <string>
#include <string_view>
#include <vector>

// How workers hand their answers back. Both ends are one program, so nothing is versioned.
namespace playproof {

/// Any byte strings as one. A packed list may itself be an item.
std::string pack(const std::vector<std::string>& items);

/// The whole items at the head of `bytes`.
std::vector<std::string> unpack(std::string_view bytes);

/// Packs `to_item(value)` for each value.
template <class Values, class ToItem>
std::string pack_each(const Values& values, ToItem to_item) {
  std::vector<std::string> items;
  items.reserve(values.size());
  for (const auto& value : values) {
    items.push_back(to_item(value));
  }
  return pack(items);
}

/// `from_item(item)` for each item.
template <class FromItem>
auto unpack_each(std::string_view bytes, FromItem from_item) {
  std::vector<decltype(from_item(std::string()))> values;
  for (const std::string& item : unpack(bytes)) {
    values.push_back(from_item(item));
  }
  return values;
}

/// Plain values as their bytes.
template <class Value>
  requires std::is_trivially_copyable_v<Value>
std::string pack_plain(const std::vector<Value>& values) {
  return {reinterpret_cast<const char*>(values.data()), values.size() * sizeof(Value)};
}

template <class Value>
  requires std::is_trivially_copyable_v<Value>
std::vector<Value> unpack_plain(std::string_view bytes) {
  std::vector<Value> values(bytes.size() / sizeof(Value));
  if (!values.empty()) {
    std::memcpy(static_cast<void*>(values.data()), bytes.data(), values.size() * sizeof(Value));
  }
  return values;
}

}  // namespace playproof
