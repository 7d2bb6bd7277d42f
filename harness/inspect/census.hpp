#pragma once

#include <string>
#include <vector>

#include <boost/unordered/unordered_flat_set.hpp>

#include "inspect/inspector.hpp"

namespace playproof {

/// The values that can be reached from a game's globals and locals at one moment, the nearest
/// first, up to a limit. It leaves out what SDL and the C and C++ libraries keep.
class Census {
 public:
  struct Value {
    enum class Kind : std::uint8_t {
      number,
      /// Its bits are 1, or 0 for null.
      pointer,
      length,
      /// The bits of these two are a digest. A buffer is a long array of numbers.
      text,
      buffer,
    };

    /// A digest of its path, and so the same in another build.
    std::uint64_t key = 0;
    std::uint64_t bits = 0;
    Object object;
    std::uint32_t node = 0;
    Kind kind = Kind::number;

    long double number() const {
      return kind == Kind::number ? number_in(*object.type, bits) : bits;
    }
  };

  /// Its memory is used again.
  void take(Inspector& game);
  const std::vector<Value>& values() const { return values_; }
  std::string path_of(const Value& value) const;
  /// What it has in common with its likes in other items, and in other objects of its type.
  std::string family_of(const Value& value) const;

 private:
  struct Node {
    enum class Kind : std::uint8_t { root, member, arrow, index };

    Kind kind = Kind::root;
    std::uint32_t parent = 0;
    /// For a root, into `roots_`.
    std::uint32_t index = 0;
    const dwarf::Type::Member* member = nullptr;
    const dwarf::Type* owner = nullptr;
  };
  struct Visit {
    Object object;
    std::uint64_t key = 0;
    std::uint32_t node = 0;
    /// Its members come after an arrow.
    bool is_target = false;
    /// Of an array that is known only by a pointer to its first item.
    std::size_t items = 0;
  };

  void add_root(std::string path, std::string_view name, const Object& object);
  std::uint32_t add_node(const Node& node);
  void add_value(const Visit& at, Value::Kind kind, std::optional<std::uint64_t> bits);
  void visit(const Visit& at, bool is_due);
  void visit_pointer(const Visit& at);
  void visit_members(const Visit& at);
  void visit_items(const Visit& at, std::size_t count);

  Inspector* game_ = nullptr;
  std::vector<Value> values_;
  std::vector<Node> nodes_;
  std::vector<std::string> roots_;
  std::vector<Visit> waiting_;
  std::vector<Visit> bulky_;
  boost::unordered_flat_set<std::uint64_t> seen_;
  std::vector<std::byte> buffer_;
};

}  // namespace playproof
