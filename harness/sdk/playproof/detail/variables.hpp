// A game's variables, by the names that they have in its source.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "playproof/detail/fields.hpp"

namespace playproof {

/// What a path gives at one moment.
struct Reading {
  enum class Kind : std::uint8_t {
    number,
    text,
    /// It meets a null or bad pointer, or an index past the end.
    absent,
    /// It has a value that cannot be had, as when it is optimised away.
    unreadable,
  };

  Kind kind = Kind::absent;
  /// It holds any integer of 64 bits.
  long double number = 0;
  /// Of a number.
  const FieldType* type = nullptr;
  /// The text, or why there is no value, such as "hero is null".
  std::string text;

  bool has_value() const { return kind <= Kind::text; }
};

const FieldType& whole_number_type();
/// What a literal of C or one of the type's enumerators means for a variable of that type.
std::optional<long double> number_spelt(const FieldType& type, std::string_view text);

class Variable {
 public:
  virtual ~Variable() = default;
  /// Null for a text.
  virtual const FieldType* type() const = 0;
  virtual Reading read() const = 0;
};

/// Those of one instance.
class Variables {
 public:
  struct Probe {
    std::string name;
    std::shared_ptr<const Variable> variable;
  };

  /// By its path, or by the name of a probe. Throws BadInput, with the nearest names.
  virtual std::shared_ptr<const Variable> find(std::string_view path) const = 0;
  virtual std::optional<std::int64_t> enumerator(std::string_view name) const = 0;
  /// What a snapshot shows, after the fields that the game itself gives.
  virtual const std::vector<Probe>& probes() const = 0;
  virtual Field given_fields() const = 0;

 protected:
  ~Variables() = default;
};

}  // namespace playproof
