#include "layers/compare/packing.hpp"

#include <array>
#include <cmath>
#include <cstring>

#include <fmt/core.h>

#include "playproof/words.hpp"

#include "core/tape/format.hpp"
#include "platform/codec.hpp"

namespace playproof::compare {
namespace {

using Enumerators = std::vector<FieldType::Enumerator>;

/// Added to the value of an enumerator that only the base has.
constexpr double base_only_code = 1e12;

/// A base's enumerator is packed as the changed build's of that name; if there is none, as the one
/// of its value whose name is new, since it has then been renamed.
std::vector<std::pair<double, double>> codes_for(const Enumerators& base,
                                                 const Enumerators& changed) {
  std::vector<std::pair<double, double>> codes;
  for (const auto& [name, value] : changed.empty() ? changed : base) {
    auto twin = std::ranges::find(changed, name, &FieldType::Enumerator::name);
    if (twin == changed.end()) {
      twin = std::ranges::find(changed, value, &FieldType::Enumerator::value);
      const bool is_new = twin != changed.end() &&
                          std::ranges::count(base, twin->name, &FieldType::Enumerator::name) == 0;
      twin = is_new ? twin : changed.end();
    }
    const auto own = static_cast<double>(value);
    codes.emplace_back(
        own, twin == changed.end() ? base_only_code + own : static_cast<double>(twin->value));
  }
  return codes;
}

bool same_enumerators(const Enumerators& a, const Enumerators& b) {
  return std::ranges::equal(
      a, b, [](const auto& x, const auto& y) { return x.name == y.name && x.value == y.value; });
}

void store_number(const FieldType& type, double value, std::byte* place) {
  const auto narrow = static_cast<float>(value);
  const auto whole = static_cast<std::int64_t>(std::fabs(value) < 9e18 ? value : 0);
  const void* real = type.size == sizeof narrow ? static_cast<const void*>(&narrow) : &value;
  const std::int64_t bits =
      type.kind == FieldType::Kind::boolean ? static_cast<std::int64_t>(whole != 0) : whole;
  std::memcpy(place, type.kind == FieldType::Kind::real ? real : &bits, type.size);
}

template <class Value>
Value take_value(std::string_view& bytes) {
  Value value{};
  codec::take(bytes, value);
  return value;
}

}  // namespace

Packing::Packing(const FieldType& own, const Shape& other, Side side) : side_(side) {
  add(own, other, {}, slots_);
  join_runs(slots_);
}

void Packing::add_members(const FieldType& own, const Shape& other, const Place& place,
                          std::vector<Slot>& slots) const {
  // Both sides pack the fields in the changed build's order.
  const Shape shape = shape_of(own);
  const Shape& changed = side_ == Side::changed ? shape : other;
  const Shape& base = side_ == Side::changed ? other : shape;
  for (std::size_t i = 0; i < changed.parts.size(); ++i) {
    if (const Shape* twin = twin_of(changed, i, base)) {
      const auto old = static_cast<std::size_t>(twin - base.parts.data());
      const FieldType::Member& member = own.members[side_ == Side::changed ? i : old];
      const std::string step = (place.key.empty() ? "" : ".") + member.name;
      add(*member.type, other.parts[side_ == Side::changed ? old : i],
          {place.path + step, place.key + step, place.offset + member.offset}, slots);
    }
  }
}

void Packing::add(const FieldType& own, const Shape& other, const Place& place,
                  std::vector<Slot>& slots) const {
  using Kind = FieldType::Kind;
  if (!are_comparable(own.kind, other.kind)) {
    return;
  }
  if (own.kind == Kind::record) {
    add_members(own, other, place, slots);
  } else if (own.kind == Kind::array && other.kind == Kind::array) {
    for (std::size_t i = 0; i < std::min(own.capacity, other.capacity); ++i) {
      add(*own.item, other.parts.front(),
          {fmt::format("{}[{}]", place.path, i), place.key + "[]",
           place.offset + i * own.item->size},
          slots);
    }
  } else if (own.item != nullptr) {
    Slot list{place.path, place.key + ".length", &own, place.offset, Slot::Form::list};
    add(*own.item, other.parts.front(), {.key = place.key + "[]"}, list.items);
    join_runs(list.items);
    slots.push_back(std::move(list));
  } else if (own.kind == other.kind && own.size == other.size &&
             same_enumerators(own.enumerators, other.enumerators)) {
    slots.push_back({place.path, place.key, &own, place.offset, Slot::Form::raw, 1, own.size});
  } else {
    Slot& slot =
        slots.emplace_back(Slot{place.path, place.key, &own, place.offset, Slot::Form::number});
    slot.codes = side_ == Side::base ? codes_for(own.enumerators, other.enumerators) : slot.codes;
    slot.other_names = other.enumerators;
  }
}

void Packing::join_runs(std::vector<Slot>& slots) {
  for (std::size_t next = slots.size(); next-- > 1;) {
    Slot& slot = slots[next - 1];
    if (slot.form == Slot::Form::raw && slots[next].form == Slot::Form::raw &&
        slot.offset + slot.type->size == slots[next].offset) {
      slot.run_slots += slots[next].run_slots;
      slot.run_bytes += slots[next].run_bytes;
    }
  }
}

void Packing::pack(std::span<const Slot> slots, const std::byte* state, std::string& bytes) {
  for (std::size_t i = 0; i < slots.size(); i += slots[i].run_slots) {
    const Slot& slot = slots[i];
    const Field field(*slot.type, state + slot.offset);
    if (slot.form == Slot::Form::raw) {
      bytes.append(reinterpret_cast<const char*>(field.data()), slot.run_bytes);
    } else if (slot.form == Slot::Form::number) {
      const auto code =
          std::ranges::find(slot.codes, field.number(), &std::pair<double, double>::first);
      codec::put(bytes, code == slot.codes.end() ? field.number() : code->second);
    } else {
      const auto length = static_cast<std::int32_t>(field.length());
      codec::put(bytes, length);
      for (std::int32_t item = 0; item < length; ++item) {
        pack(slot.items, field.item(item).data(), bytes);
      }
    }
  }
}

/// With no `state`, it only passes over the bytes.
void Packing::unpack(std::span<const Slot> slots, std::string_view& bytes, std::byte* state) {
  for (std::size_t i = 0; i < slots.size(); i += slots[i].run_slots) {
    const Slot& slot = slots[i];
    if (slot.form == Slot::Form::raw) {
      if (state != nullptr) {
        bytes.copy(reinterpret_cast<char*>(state + slot.offset), slot.run_bytes);
      }
      bytes.remove_prefix(slot.run_bytes);
    } else if (slot.form == Slot::Form::number) {
      const auto value = take_value<double>(bytes);
      const auto code = std::ranges::find(slot.codes, value, &std::pair<double, double>::second);
      if (state != nullptr && (slot.codes.empty() || code != slot.codes.end())) {
        store_number(*slot.type, slot.codes.empty() ? value : code->first, state + slot.offset);
      }
    } else {
      unpack_items(slot, bytes, state);
    }
  }
}

void Packing::unpack_items(const Slot& slot, std::string_view& bytes, std::byte* state) {
  const auto length = take_value<std::int32_t>(bytes);
  const std::int32_t room =
      state == nullptr ? 0 : std::min(length, static_cast<std::int32_t>(slot.type->capacity));
  for (std::int32_t item = 0; item < length; ++item) {
    unpack(slot.items, bytes,
           item < room ? state + slot.offset + item * slot.type->item->size : nullptr);
  }
  if (state != nullptr && slot.type->kind == FieldType::Kind::list) {
    std::memcpy(state + slot.offset + slot.type->count_offset, &room, sizeof room);
  }
}

/// Goes through two packed states side by side.
struct Packing::Walk {
  std::string_view before;
  std::string_view after;
  bool described;
  std::vector<ItemDivergence> found;

  void note(const Slot& slot, const std::string& path, const std::string& was,
            const std::string& is) {
    const auto expects = [&](const std::string& value) {
      return fmt::format("expect {} == {}", path, tape_word(value));
    };
    found.push_back({slot.key, path, was, is, expects(was), expects(is)});
  }

  void note_key(const Slot& slot) {
    if (std::ranges::count(found, slot.key, &ItemDivergence::key) == 0) {
      found.push_back({slot.key});
    }
  }

  static std::string text_of(const Slot& slot, std::string_view bytes) {
    alignas(std::max_align_t) std::array<std::byte, sizeof(Color)> value{};
    if (slot.form == Slot::Form::raw) {
      std::memcpy(value.data(), bytes.data(), bytes.size());
      return Field(*slot.type, value.data()).text();
    }
    const auto number = decode<double>(bytes);
    for (const auto& [names, shift] :
         {std::pair(&slot.type->enumerators, 0.0), {&slot.other_names, base_only_code}}) {
      for (const auto& [name, code] : *names) {
        if (static_cast<double>(code) + shift == number) {
          return name;
        }
      }
    }
    return fmt::format("{}", number);
  }

  static bool are_equal(const Slot& slot, std::string_view a, std::string_view b) {
    if (a == b || (slot.form == Slot::Form::raw && slot.type->kind != FieldType::Kind::real)) {
      return a == b;
    }
    const auto number = [](std::string_view bytes) {
      return bytes.size() == sizeof(float) ? decode<float>(bytes) : decode<double>(bytes);
    };
    return number(a) == number(b) || (std::isnan(number(a)) && std::isnan(number(b)));
  }

  void through_list(const Slot& slot, const std::string& prefix) {
    const auto was = take_value<std::int32_t>(before);
    const auto is = take_value<std::int32_t>(after);
    if (was != is) {
      described
          ? note(slot, prefix + slot.path + ".length", std::to_string(was), std::to_string(is))
          : note_key(slot);
    }
    for (std::int32_t item = 0; item < std::max(was, is); ++item) {
      if (item < std::min(was, is)) {
        through(slot.items, described ? fmt::format("{}{}[{}]", prefix, slot.path, item) : "");
      } else {
        unpack(slot.items, item < was ? before : after, nullptr);
      }
    }
  }

  void through(std::span<const Slot> slots, const std::string& prefix) {
    for (const Slot& slot : slots) {
      if (slot.form == Slot::Form::list) {
        through_list(slot, prefix);
        continue;
      }
      const std::size_t size = slot.form == Slot::Form::raw ? slot.type->size : sizeof(double);
      const std::string_view was = before.substr(0, size);
      const std::string_view is = after.substr(0, size);
      if (!are_equal(slot, was, is)) {
        described ? note(slot, prefix + slot.path, text_of(slot, was), text_of(slot, is))
                  : note_key(slot);
      }
      before.remove_prefix(size);
      after.remove_prefix(size);
    }
  }
};

std::vector<ItemDivergence> Packing::between(std::string_view before, std::string_view after,
                                             bool described) const {
  Walk walk{before, after, described};
  walk.through(slots_, "");
  return std::move(walk.found);
}

}  // namespace playproof::compare
