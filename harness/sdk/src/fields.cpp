#include "playproof/detail/fields.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <limits>
#include <span>

#include <fmt/core.h>
#define XXH_INLINE_ALL
#include <xxhash.h>

#include "playproof/color.hpp"
#include "playproof/detail/escape.hpp"

namespace playproof {
namespace {

template <class T>
T read_as(const std::byte* data) {
  T value;
  std::memcpy(&value, data, sizeof value);
  return value;
}

/// A copy of a fixed size is one instruction; one of any size would be a call.
std::uint64_t read_unsigned(Field field) {
  switch (field.type().size) {
    case 1:
      return read_as<std::uint8_t>(field.data());
    case 2:
      return read_as<std::uint16_t>(field.data());
    case 4:
      return read_as<std::uint32_t>(field.data());
    default:
      return read_as<std::uint64_t>(field.data());
  }
}

std::int64_t read_signed(Field field) {
  const std::size_t spare_bits = 64 - 8 * field.type().size;
  return static_cast<std::int64_t>(read_unsigned(field) << spare_bits) >> spare_bits;
}

std::string enumerator_text(Field field) {
  for (const FieldType::Enumerator& enumerator : field.type().enumerators) {
    if (std::memcmp(&enumerator.value, field.data(), field.type().size) == 0) {
      return enumerator.name;
    }
  }
  return fmt::format("{}", read_unsigned(field));
}

std::string color_text(Color color) {
  const auto byte = [](float part) { return std::lround(std::clamp(part, 0.0F, 1.0F) * 255); };
  const std::string opaque =
      fmt::format("#{:02x}{:02x}{:02x}", byte(color.r), byte(color.g), byte(color.b));
  return color.a >= 1 ? opaque : fmt::format("{}{:02x}", opaque, byte(color.a));
}

void gather_bytes(Field field, std::string& bytes) {
  const auto append = [&](std::size_t offset, std::size_t size) {
    bytes.append(reinterpret_cast<const char*>(field.data()) + offset, size);
  };
  for (const FieldType::Layout::Run& run : field.type().layout.runs) {
    append(run.offset, run.size);
  }
  for (const FieldType::Member& list : field.type().layout.lists) {
    gather_bytes(field.member(list), bytes);
  }
  if (field.type().kind == FieldType::Kind::list) {
    append(field.type().count_offset, sizeof(std::int32_t));
    for (std::size_t i = 0; i < field.length(); ++i) {
      gather_bytes(field.item(i), bytes);
    }
  }
}

/// Adding 1 to an exponent of all ones, which NaN and infinity have, carries into the sign bit.
template <class Real, class Bits>
bool all_finite(std::span<const std::size_t> offsets, const std::byte* first, const std::byte* end,
                std::size_t stride) {
  constexpr auto exponent = std::bit_cast<Bits>(std::numeric_limits<Real>::infinity());
  constexpr auto one = std::bit_cast<Bits>(std::numeric_limits<Real>::min());
  Bits carries = 0;
  for (const std::byte* value = first; !offsets.empty() && value != end; value += stride) {
    for (const std::size_t offset : offsets) {
      carries |= (read_as<Bits>(value + offset) & exponent) + one;
    }
  }
  return carries >> (8 * sizeof(Bits) - 1) == 0;
}

/// Of `count` values in a row. This runs after every tick.
bool all_finite(const FieldType& type, const std::byte* first, std::size_t count) {
  const FieldType::Layout& layout = type.layout;
  const std::byte* end = first + count * type.size;
  const auto items_are_finite = [](Field list) {
    const std::size_t length = list.length();
    return length == 0 || all_finite(*list.type().item, list.data(), length);
  };
  bool finite = all_finite<double, std::uint64_t>(layout.doubles, first, end, type.size) &&
                all_finite<float, std::uint32_t>(layout.floats, first, end, type.size);
  const bool nests = type.kind == FieldType::Kind::list || !layout.lists.empty();
  for (const std::byte* value = first; nests && value != end; value += type.size) {
    finite &= type.kind != FieldType::Kind::list || items_are_finite({type, value});
    for (const FieldType::Member& list : layout.lists) {
      finite &= items_are_finite({*list.type, value + list.offset});
    }
  }
  return finite;
}

/// `head`, then the rest of a path that begins with a name or an index, or is empty.
std::string joined_path(const std::string& head, const std::string& rest) {
  return rest.empty() || rest.starts_with('[') ? head + rest : head + "." + rest;
}

void append_json(Field field, std::string& json) {
  if (field.is_record()) {
    json += '{';
    for (const FieldType::Member& member : field.type().members) {
      json += fmt::format("{}\"{}\":", json.ends_with('{') ? "" : ",", member.name);
      append_json(field.member(member), json);
    }
    json += '}';
  } else if (field.is_sequence()) {
    json += '[';
    for (std::size_t i = 0; i < field.length(); ++i) {
      json += i == 0 ? "" : ",";
      append_json(field.item(i), json);
    }
    json += ']';
  } else {
    const FieldType::Kind kind = field.type().kind;
    const bool quoted = kind == FieldType::Kind::enumeration || kind == FieldType::Kind::color ||
                        !std::isfinite(field.number());
    json += quoted ? json_string(field.text()) : field.text();
  }
}

}  // namespace

std::size_t Field::length() const {
  if (type_->kind != FieldType::Kind::list) {
    return type_->capacity;
  }
  const auto count = read_as<std::int32_t>(data_ + type_->count_offset);
  return std::min<std::size_t>(std::max(count, 0), type_->capacity);
}

double Field::number() const {
  switch (type_->kind) {
    case FieldType::Kind::real:
      return type_->size == sizeof(double) ? read_as<double>(data_) : read_as<float>(data_);
    case FieldType::Kind::signed_integer:
      return static_cast<double>(read_signed(*this));
    case FieldType::Kind::boolean:
    case FieldType::Kind::unsigned_integer:
    case FieldType::Kind::enumeration:
      return static_cast<double>(read_unsigned(*this));
    default:
      return 0;
  }
}

std::string Field::text() const {
  switch (type_->kind) {
    case FieldType::Kind::boolean:
      return read_unsigned(*this) != 0 ? "true" : "false";
    case FieldType::Kind::signed_integer:
      return fmt::format("{}", read_signed(*this));
    case FieldType::Kind::unsigned_integer:
      return fmt::format("{}", read_unsigned(*this));
    case FieldType::Kind::real:
      return fmt::format("{}", number());
    case FieldType::Kind::enumeration:
      return enumerator_text(*this);
    case FieldType::Kind::color:
      return color_text(read_as<Color>(data_));
    default:
      return to_json(*this);
  }
}

std::uint64_t hash_of(Field field) {
  thread_local std::string bytes;
  bytes.clear();
  gather_bytes(field, bytes);
  return XXH3_64bits(bytes.data(), bytes.size());
}

std::string to_json(Field field) {
  std::string json;
  append_json(field, json);
  return json;
}

std::optional<FieldDifference> first_difference(Field first, Field second) {
  if (std::memcmp(first.data(), second.data(), first.type().size) == 0) {
    return std::nullopt;
  }
  if (first.is_scalar()) {
    return FieldDifference{"", first.text(), second.text()};
  }
  for (const FieldType::Member& member : first.type().members) {
    if (auto difference = first_difference(first.member(member), second.member(member))) {
      difference->path = joined_path(member.name, difference->path);
      return difference;
    }
  }
  if (first.length() != second.length()) {
    return FieldDifference{"length", std::to_string(first.length()),
                           std::to_string(second.length())};
  }
  for (std::size_t i = 0; i < first.length(); ++i) {
    if (auto difference = first_difference(first.item(i), second.item(i))) {
      difference->path = joined_path(fmt::format("[{}]", i), difference->path);
      return difference;
    }
  }
  return std::nullopt;
}

std::optional<std::string> first_non_finite(Field field) {
  if (all_finite(field.type(), field.data(), 1)) {
    return std::nullopt;
  }
  for (const FieldType::Member& member : field.type().members) {
    if (const auto path = first_non_finite(field.member(member))) {
      return joined_path(member.name, *path);
    }
  }
  for (std::size_t i = 0; i < field.length(); ++i) {
    if (const auto path = first_non_finite(field.item(i))) {
      return joined_path(fmt::format("[{}]", i), *path);
    }
  }
  return "";
}

std::vector<std::string> scalar_paths(const FieldType& type) {
  std::vector<std::string> paths;
  const auto add_below = [&](const std::string& head, const FieldType& part) {
    for (const std::string& rest : scalar_paths(part)) {
      paths.push_back(joined_path(head, rest));
    }
  };
  if (type.kind == FieldType::Kind::record) {
    for (const FieldType::Member& member : type.members) {
      add_below(member.name, *member.type);
    }
  } else if (type.kind == FieldType::Kind::array) {
    for (std::size_t i = 0; i < type.capacity; ++i) {
      add_below(fmt::format("[{}]", i), *type.item);
    }
  } else if (type.kind != FieldType::Kind::list) {
    paths.emplace_back();
  }
  return paths;
}

}  // namespace playproof
