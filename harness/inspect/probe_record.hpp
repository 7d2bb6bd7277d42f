#pragma once

#include <deque>
#include <memory>
#include <vector>

#include "playproof/detail/variables.hpp"

namespace playproof {

/// Some variables as fields, beside those that a game gives. One that has no value is 0.
class ProbeRecord {
 public:
  void add(std::string name, std::shared_ptr<const Variable> variable, bool keeps_nan = false);
  /// With a name they are one member, and without it members of their own.
  void add_given(const FieldType& fields, const std::string& name = "");

  bool has_variables() const { return !slots_.empty(); }
  Field read(Field given) const;
  /// What `read` last gave, or else bytes that it gave earlier.
  Field latest() const { return {type_, bytes_.data()}; }
  void restore(std::span<const std::byte> bytes) const {
    bytes_.assign(bytes.begin(), bytes.end());
  }

 private:
  struct Slot {
    std::shared_ptr<const Variable> variable;
    FieldType type;
    std::size_t offset = 0;
    bool keeps_nan = false;
  };

  void grow(std::size_t size);

  std::deque<Slot> slots_;
  FieldType type_;
  std::size_t given_offset_ = 0;
  std::size_t given_size_ = 0;
  mutable std::vector<std::byte> bytes_;
};

}  // namespace playproof
