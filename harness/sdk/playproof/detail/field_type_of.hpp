#pragma once

#include <array>
#include <memory>
#include <type_traits>

#include <boost/describe/enumerators.hpp>
#include <boost/describe/members.hpp>
#include <boost/mp11/algorithm.hpp>
#include <boost/pfr/tuple_size.hpp>

#include "playproof/color.hpp"
#include "playproof/detail/field_type.hpp"
#include "playproof/detail/fields.hpp"
#include "playproof/list.hpp"

namespace playproof {

template <class T>
const FieldType& field_type_of();

namespace detail {

inline std::size_t offset_within(const void* whole, const void* part) {
  return static_cast<const std::byte*>(part) - static_cast<const std::byte*>(whole);
}

template <class T>
FieldType describe_record() {
  using Members = boost::describe::describe_members<T, boost::describe::mod_public>;
  static_assert(boost::pfr::tuple_size_v<T> == boost::mp11::mp_size<Members>::value,
                "PLAYPROOF_FIELDS must list every field, and arrays must be std::array");
  FieldType type{.kind = FieldType::Kind::record, .size = sizeof(T)};
  const auto sample = std::make_unique<T>();
  boost::mp11::mp_for_each<Members>([&](auto member) {
    const auto& field = (*sample).*member.pointer;
    type.members.push_back({member.name, offset_within(sample.get(), &field),
                            &field_type_of<std::remove_cvref_t<decltype(field)>>()});
  });
  return type;
}

template <class T>
FieldType describe_enum() {
  FieldType type{.kind = FieldType::Kind::enumeration, .size = sizeof(T)};
  boost::mp11::mp_for_each<boost::describe::describe_enumerators<T>>([&](auto enumerator) {
    type.enumerators.push_back({enumerator.name, static_cast<std::int64_t>(enumerator.value)});
  });
  return type;
}

template <class T>
FieldType describe_type(const T* /*tag*/) {
  using Kind = FieldType::Kind;
  if constexpr (std::is_same_v<T, bool>) {
    return {.kind = Kind::boolean, .size = sizeof(T)};
  } else if constexpr (std::is_integral_v<T>) {
    return {.kind = std::is_signed_v<T> ? Kind::signed_integer : Kind::unsigned_integer,
            .size = sizeof(T)};
  } else if constexpr (std::is_same_v<T, double> || std::is_same_v<T, float>) {
    return {.kind = Kind::real, .size = sizeof(T)};
  } else if constexpr (std::is_same_v<T, Color>) {
    return {.kind = Kind::color, .size = sizeof(T)};
  } else if constexpr (boost::describe::has_describe_enumerators<T>::value) {
    return describe_enum<T>();
  } else if constexpr (std::is_empty_v<T>) {
    return {.kind = Kind::record, .size = sizeof(T)};
  } else {
    static_assert(boost::describe::has_describe_members<T>::value,
                  "this type needs PLAYPROOF_FIELDS or PLAYPROOF_ENUM");
    return describe_record<T>();
  }
}

template <class Item, std::size_t Count>
FieldType describe_type(const std::array<Item, Count>* /*tag*/) {
  return {.kind = FieldType::Kind::array,
          .size = sizeof(std::array<Item, Count>),
          .item = &field_type_of<Item>(),
          .capacity = Count};
}

template <class Item, std::size_t Capacity>
FieldType describe_type(const List<Item, Capacity>* /*tag*/) {
  const auto sample = std::make_unique<List<Item, Capacity>>();
  return {.kind = FieldType::Kind::list,
          .size = sizeof(*sample),
          .item = &field_type_of<Item>(),
          .capacity = Capacity,
          .count_offset = offset_within(sample.get(), &sample->count)};
}

}  // namespace detail

template <class T>
const FieldType& field_type_of() {
  static const FieldType type = laid_out(detail::describe_type(static_cast<const T*>(nullptr)));
  return type;
}

/// A view of `value`'s described fields.
template <class T>
Field fields_of(const T& value) {
  return {field_type_of<T>(), &value};
}

}  // namespace playproof
