#include "inspect/probe_record.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>

namespace playproof {
namespace {

constexpr std::size_t slot_size = sizeof(std::uint64_t);

FieldType slot_type_for(const FieldType* own) {
  using Kind = FieldType::Kind;
  if (own == nullptr) {
    return laid_out({.kind = Kind::enumeration, .size = slot_size, .takes_any_name = true});
  }
  return laid_out({.kind = own->kind == Kind::unsigned_integer ? Kind::signed_integer : own->kind,
                   .size = own->kind == Kind::boolean ? sizeof(bool) : slot_size,
                   .enumerators = own->enumerators});
}

}  // namespace

void ProbeRecord::grow(std::size_t size) {
  type_.size += (size + slot_size - 1) / slot_size * slot_size;
  type_.layout = {};
  type_ = laid_out(std::move(type_));
  bytes_.resize(type_.size);
}

void ProbeRecord::add(std::string name, std::shared_ptr<const Variable> variable, bool keeps_nan) {
  FieldType type = slot_type_for(variable->type());
  slots_.push_back({std::move(variable), std::move(type), type_.size, keeps_nan});
  type_.members.push_back({std::move(name), type_.size, &slots_.back().type});
  grow(slot_size);
}

void ProbeRecord::add_given(const FieldType& fields, const std::string& name) {
  given_offset_ = type_.size;
  given_size_ = fields.size;
  for (FieldType::Member member :
       name.empty() ? fields.members : std::vector<FieldType::Member>{{name, 0, &fields}}) {
    member.offset += given_offset_;
    type_.members.push_back(std::move(member));
  }
  grow(given_size_);
}

Field ProbeRecord::read(Field given) const {
  std::copy_n(given.data(), given_size_, bytes_.data() + given_offset_);
  for (const Slot& slot : slots_) {
    const Reading reading = slot.variable->read();
    const auto number = static_cast<double>(reading.number);
    std::int64_t bits = reading.kind == Reading::Kind::text ? value_of_name(reading.text) : 0;
    if (slot.type.kind == FieldType::Kind::real) {
      bits = std::isfinite(number) || slot.keeps_nan ? std::bit_cast<std::int64_t>(number) : 0;
    } else if (reading.kind == Reading::Kind::number && std::isfinite(number)) {
      bits = static_cast<std::int64_t>(std::clamp(number, -9e18, 9e18));
    }
    std::memcpy(&bytes_[slot.offset], &bits, sizeof bits);
  }
  return latest();
}

}  // namespace playproof
