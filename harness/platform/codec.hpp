// The bytes in which processes of one program talk to each other. A value is plain data, a string,
// a vector, an optional, a variant, or a struct of those that has PLAYPROOF_FIELDS.
#pragma once

#include <cstdint>
#include <cstring>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <variant>
#include <vector>

#include <boost/describe/members.hpp>
#include <boost/mp11/algorithm.hpp>
#include <boost/pfr/tuple_size.hpp>

#include "playproof/describe.hpp"

namespace playproof {
namespace codec {

template <class Value>
concept Plain = std::is_trivially_copyable_v<Value>;

template <class Value>
concept Sequence = requires(Value value) { value.resize(0); };

template <class Value, class Visit>
void for_each_field(Value& value, Visit visit) {
  using Type = std::remove_const_t<Value>;
  using Members = boost::describe::describe_members<Type, boost::describe::mod_public>;
  static_assert(boost::pfr::tuple_size_v<Type> == boost::mp11::mp_size<Members>::value,
                "PLAYPROOF_FIELDS must list every field");
  boost::mp11::mp_for_each<Members>([&](auto member) { visit(value.*member.pointer); });
}

template <class Value>
void put(std::string& bytes, const Value& value) {
  if constexpr (Plain<Value>) {
    bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
  } else if constexpr (Sequence<Value>) {
    put(bytes, value.size());
    if constexpr (Plain<typename Value::value_type>) {
      bytes.append(reinterpret_cast<const char*>(value.data()), value.size() * sizeof value[0]);
    } else {
      for (const auto& item : value) {
        put(bytes, item);
      }
    }
  } else if constexpr (requires { value.has_value(); }) {
    put(bytes, value.has_value());
    if (value) {
      put(bytes, *value);
    }
  } else if constexpr (requires { value.valueless_by_exception(); }) {
    put(bytes, value.index());
    std::visit([&](const auto& held) { put(bytes, held); }, value);
  } else {
    for_each_field(value, [&](const auto& field) { put(bytes, field); });
  }
}

inline void need(std::string_view bytes, std::size_t count, std::size_t each) {
  if (count > bytes.size() / each) {
    throw std::length_error("a message between playproof's processes is cut short");
  }
}

inline void take_bytes(std::string_view& bytes, void* target, std::size_t size) {
  need(bytes, size, 1);
  bytes.remove_prefix(bytes.copy(static_cast<char*>(target), size));
}

template <class Value>
void take(std::string_view& bytes, Value& value) {
  if constexpr (Plain<Value>) {
    take_bytes(bytes, &value, sizeof value);
  } else if constexpr (Sequence<Value>) {
    std::size_t count = 0;
    take(bytes, count);
    need(bytes, count, 1);
    value.resize(count);
    if constexpr (Plain<typename Value::value_type>) {
      take_bytes(bytes, value.data(), count * sizeof value[0]);
    } else {
      for (auto& item : value) {
        take(bytes, item);
      }
    }
  } else if constexpr (requires { value.has_value(); }) {
    bool present = false;
    take(bytes, present);
    if (present) {
      // Clang does not know that a nested class with member initialisers can be made from nothing.
      take(bytes, value.emplace(std::remove_reference_t<decltype(*value)>{}));
    }
  } else if constexpr (requires { value.valueless_by_exception(); }) {
    std::size_t index = 0;
    take(bytes, index);
    boost::mp11::mp_with_index<std::variant_size_v<Value>>(
        index, [&](auto held) { take(bytes, value.template emplace<held>()); });
  } else {
    for_each_field(value, [&](auto& field) { take(bytes, field); });
  }
}

}  // namespace codec

template <class... Values>
std::string encode(const Values&... values) {
  std::string bytes;
  (codec::put(bytes, values), ...);
  return bytes;
}

/// Reads back what `encode` was given, in its order. Throws std::length_error for too few bytes.
template <class... Values>
void decode_into(std::string_view bytes, Values&... values) {
  (codec::take(bytes, values), ...);
}

template <class Value>
Value decode(std::string_view bytes) {
  Value value{};
  decode_into(bytes, value);
  return value;
}

}  // namespace playproof
