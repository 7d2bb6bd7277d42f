#include "inspect/inspector.hpp"

#include <bit>
#include <cstring>
#include <ranges>

namespace playproof {
namespace {

using dwarf::Piece;
using Form = dwarf::Type::Kind;

constexpr std::size_t word_size = sizeof(void*);
constexpr std::size_t longest_text = 4096;
/// A longer vector or list is taken for memory that was never set.
constexpr std::size_t most_items = std::size_t{1} << 32U;
/// A node of a list begins with its two links.
constexpr std::size_t links_size = 2 * word_size;

std::size_t bytes_of(const Object& object) {
  return object.bits == 0
             ? object.type->number.size
             : std::min<std::size_t>(word_size, (object.first_bit + object.bits + 7) / 8);
}

unsigned width_of(const Object& object) {
  return object.bits == 0 ? 8 * static_cast<unsigned>(object.type->number.size) : object.bits;
}

}  // namespace

Object Inspector::object_in(dwarf::Pieces pieces, const dwarf::Type& type) {
  if (pieces.size() == 1 && pieces[0].kind == Piece::Kind::memory && pieces[0].size >= type.size) {
    return {&type, pieces[0].bits};
  }
  return {&type, 0, &pieces_.emplace_front(std::move(pieces))};
}

std::optional<Object> Inspector::global(const dwarf::DebugFile& file, Dwarf_Die variable) {
  const std::optional<std::uintptr_t> bias = debug_->bias_of(file, *game_);
  if (!bias) {
    return std::nullopt;
  }
  return object_in(dwarf::location_of(variable, {game_, *bias}),
                   debug_->types().of_variable(variable));
}

std::vector<Inspector::LiveLocal> Inspector::locals(std::string_view name) {
  std::vector<LiveLocal> found;
  const std::span<const CallFrame> frames = game_->frames();
  for (const dwarf::DebugFile& file : debug_->files()) {
    const std::optional<std::uintptr_t> bias = file.has_debug_information() && frames.size() > 1
                                                   ? debug_->bias_of(file, *game_)
                                                   : std::nullopt;
    for (std::size_t i = bias ? frames.size() - 1 : 0; i-- > 0;) {
      for (const dwarf::Local& local : debug_->locals_at(file, frames[i].code - *bias)) {
        if (name.empty() || local.name == name) {
          const dwarf::Surroundings around{game_, *bias, &frames[i], frames[i + 1].stack,
                                           local.holder};
          found.push_back({&local, object_in(dwarf::location_of(local.entry, around),
                                             debug_->types().of_variable(local.entry))});
        }
      }
    }
  }
  return found;
}

inline Piece Inspector::piece_of(const Object& object, std::size_t offset, std::size_t size) {
  offset += object.address;
  if (object.pieces == nullptr) {
    return {Piece::Kind::memory, offset};
  }
  for (const Piece& piece : *object.pieces) {
    if (offset + size <= piece.size && piece.kind == Piece::Kind::memory) {
      return {piece.kind, piece.bits + offset};
    }
    if (offset < piece.size) {
      const bool is_whole = offset + size <= std::min(piece.size, word_size);
      return is_whole ? Piece{piece.kind, piece.bits >> 8 * offset} : Piece();
    }
    offset -= piece.size;
  }
  return {};
}

inline std::optional<std::uint64_t> Inspector::load(const Object& object, std::size_t offset,
                                                    std::size_t size) {
  const Piece piece = piece_of(object, offset, size);
  if (piece.kind == Piece::Kind::missing) {
    return fail(Fault::optimised_away);
  }
  if (piece.kind == Piece::Kind::value) {
    return piece.bits;
  }
  const std::size_t within = piece.bits % AddressSpace::page_bytes;
  if (page_.first != piece.bits - within) {
    page_ = {piece.bits - within, game_->page(piece.bits - within)};
  }
  std::uint64_t bits = 0;
  if (page_.second != nullptr && within + sizeof bits <= AddressSpace::page_bytes) {
    std::memcpy(&bits, page_.second + within, sizeof bits);
    return bits;
  }
  return game_->read(piece.bits, std::as_writable_bytes(std::span(&bits, 1)).first(size))
             ? std::optional(bits)
             : fail(Fault::bad_pointer);
}

std::optional<std::uint64_t> Inspector::bits_of(const Object& object) {
  const std::optional<std::uint64_t> raw =
      load(object, object.type->address_offset, bytes_of(object));
  if (!raw) {
    return raw;
  }
  const unsigned spare = 64 - width_of(object);
  const std::uint64_t at_top = *raw >> object.first_bit << spare;
  return object.type->is_signed ? static_cast<std::int64_t>(at_top) >> spare : at_top >> spare;
}

bool Inspector::write(const Object& object, std::uint64_t bits) {
  const std::size_t size = bytes_of(object);
  const Piece piece = piece_of(object, object.type->address_offset, size);
  const std::optional<std::uint64_t> old = load(object, object.type->address_offset, size);
  const std::uint64_t mask = ~std::uint64_t{0} >> (64 - width_of(object)) << object.first_bit;
  const std::uint64_t all = (old.value_or(0) & ~mask) | (bits << object.first_bit & mask);
  page_ = {};
  return old && piece.kind == Piece::Kind::memory &&
         game_->write(piece.bits, std::as_bytes(std::span(&all, 1)).first(size));
}

std::optional<Object> Inspector::object_at(std::optional<std::uint64_t> address,
                                           const dwarf::Type& type, std::size_t offset) {
  if (!address) {
    return std::nullopt;
  }
  if (*address == 0 || game_->has_ended()) {
    return fail(*address == 0 ? Fault::null : Fault::ended);
  }
  return Object{&type, *address + offset};
}

std::optional<Object> Inspector::target_of(const Object& object) {
  const dwarf::Type& item = object.type->item();
  if (object.type->kind != Form::optional) {
    return object_at(bits_of(object), item);
  }
  const std::optional<std::uint64_t> is_there = load(object, item.size, 1);
  if (is_there && (*is_there & 1U) == 0) {
    return fail(Fault::null);
  }
  return is_there ? std::optional(Object{&item, object.address, object.pieces}) : std::nullopt;
}

std::optional<std::size_t> Inspector::length_of(const Object& object) {
  const Form form = object.type->kind;
  if (form == Form::array) {
    return object.type->count;
  }
  std::optional<std::uint64_t> length = load(object, form == Form::list ? links_size : word_size);
  if (form == Form::vector && length) {
    const std::optional<std::uint64_t> first = load(object);
    length =
        first
            ? std::optional((*length - *first) / std::max<std::size_t>(1, object.type->item().size))
            : first;
  }
  return length && *length > most_items ? fail(Fault::bad_pointer) : length;
}

std::optional<Object> Inspector::item_of(const Object& object, std::size_t index) {
  const Form form = object.type->kind;
  const dwarf::Type& item = object.type->item();
  if (form == Form::pointer) {
    return object_at(bits_of(object), item, index * item.size);
  }
  const std::optional<std::size_t> length = length_of(object);
  if (!length || (index >= *length && (form != Form::array || *length > 0))) {
    return length ? fail(Fault::past_the_end) : std::nullopt;
  }
  if (form == Form::array) {
    return Object{&item, object.address + index * item.size, object.pieces};
  }
  std::optional<Object> found =
      object_at(load(object), item, form == Form::list ? links_size : index * item.size);
  for (; form == Form::list && found && index > 0; --index) {
    found = item_after(*found);
  }
  return found;
}

std::optional<Object> Inspector::item_after(const Object& item) {
  return object_at(load({item.type, item.address - links_size}), *item.type, links_size);
}

std::optional<std::string> Inspector::text_of(const Object& object) {
  const Form form = object.type->kind;
  const std::optional<std::size_t> length =
      form == Form::pointer ? longest_text : length_of(object);
  const std::optional<Object> first =
      form == Form::array ? object
                          : object_at(load(object, object.type->address_offset), *object.type);
  if (!length || !first) {
    return std::nullopt;
  }
  std::string text;
  for (std::size_t i = 0; i < std::min(*length, longest_text); ++i) {
    const std::optional<std::uint64_t> character = load(*first, i, 1);
    if (!character || (static_cast<char>(*character) == 0 && form != Form::string)) {
      return character ? std::optional(text) : std::nullopt;
    }
    text += static_cast<char>(*character);
  }
  return text;
}

Object Inspector::whole_of(const Object& object) {
  const std::optional<std::uint64_t> table =
      object.pieces == nullptr && object.type->is_polymorphic() ? load(object) : std::nullopt;
  const dwarf::Type* type = table ? debug_->class_with_table(*table, *game_) : nullptr;
  // The table says how far it is to the start of the whole.
  const auto way = type != nullptr ? load({type, *table - 2 * word_size}) : std::nullopt;
  return way ? Object{type, object.address + *way} : object;
}

long double number_in(const dwarf::Type& type, std::uint64_t bits) {
  if (type.number.kind == FieldType::Kind::real) {
    return type.size == sizeof(float) ? std::bit_cast<float>(static_cast<std::uint32_t>(bits))
                                      : std::bit_cast<double>(bits);
  }
  return type.is_signed ? static_cast<long double>(static_cast<std::int64_t>(bits)) : bits;
}

}  // namespace playproof
