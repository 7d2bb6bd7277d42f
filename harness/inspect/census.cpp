#include "inspect/census.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "playproof/detail/digest.hpp"

namespace playproof {
namespace {

using Shape = dwarf::Type::Kind;

constexpr std::size_t most_values = 8192;
constexpr std::size_t most_items_of_one = 256;
/// A longer array of numbers is a buffer, and a larger buffer is taken for pixels or samples.
constexpr std::size_t most_single_numbers = 64;
constexpr std::size_t largest_buffer = 16'384;
/// A larger array waits until what pointers lead to has had its turn.
constexpr std::size_t bulky_bytes = 1024;
constexpr std::size_t objects_before_bulk = 64;

std::uint64_t key_below(std::uint64_t key, std::uint64_t step) {
  key = (key ^ step) * 0x9E3779B97F4A7C15U;
  return key ^ key >> 29U;
}

/// A counter, or a copy that was handed down, tells only how the code is written.
bool is_scratch(const Inspector::LiveLocal& local) {
  const std::string_view name = local.local->name;
  return name == "argv" ||
         (local.object.type->kind == Shape::number &&
          (local.local->is_parameter || name == "i" || name == "j" || name == "k"));
}

/// By the sizes that glibc keeps before each block. It is 1 if they do not look right.
std::size_t items_in_block(const AddressSpace& game, std::uintptr_t address,
                           std::size_t item_size) {
  const auto head_before = [&](std::uintptr_t block) {
    std::uint64_t head = 0;
    game.read(block - sizeof head, std::as_writable_bytes(std::span(&head, 1)));
    return head;
  };
  const std::uint64_t head = address % 16 == 0 ? head_before(address) : 0;
  const std::uint64_t size = head & ~std::uint64_t{1};
  const bool is_block = size % 16 == 0 && size >= 32 && size < megabyte &&
                        head_before(address + size) % 16 == 1 && head_before(address + size) > 32;
  // The smallest block has room for several small items that were never asked for.
  return is_block && size > 32 ? std::max<std::size_t>(1, (size - sizeof head) / item_size) : 1;
}

}  // namespace

void Census::take(Inspector& game) {
  game_ = &game;
  values_.clear();
  nodes_.clear();
  roots_.clear();
  waiting_.clear();
  bulky_.clear();
  seen_.clear();
  std::vector<Inspector::LiveLocal> locals = game.locals();
  std::erase_if(locals, is_scratch);
  const auto count_of = [&](std::string_view name) {
    return std::ranges::count(locals, name, [](const auto& each) { return each.local->name; });
  };
  const std::vector<DebugInfo::Global>& globals = game.debug().globals();
  for (const auto& [local, object] : locals) {
    const std::string whole = fmt::format("{}:{}", local->function, local->name);
    const bool is_plain =
        !std::ranges::binary_search(globals, local->name, {}, &DebugInfo::Global::path) &&
        std::ranges::count(roots_, local->name) == 0 &&
        (count_of(local->name) == 1 || !local->is_parameter);
    add_root(is_plain ? std::string(local->name) : whole, is_plain ? local->name : whole, object);
  }
  for (const DebugInfo::Global& global : globals) {
    if (const auto bias = game.debug().bias_of(*global.file, game.game());
        bias && values_.size() < most_values) {
      add_root(count_of(global.path) > 0 ? "::" + global.path : global.path, global.path,
               {global.type, *bias + global.address});
    }
  }
  for (std::size_t next = 0, bulk = 0; values_.size() < most_values;) {
    const bool takes_bulk =
        bulk < bulky_.size() && (next == waiting_.size() || next >= objects_before_bulk);
    if (!takes_bulk && next == waiting_.size()) {
      break;
    }
    visit(Visit(takes_bulk ? bulky_[bulk++] : waiting_[next++]), true);
  }
}

void Census::add_root(std::string path, std::string_view name, const Object& object) {
  const std::uint32_t node = add_node({.index = static_cast<std::uint32_t>(roots_.size())});
  roots_.push_back(std::move(path));
  visit({object, digest_values(name), node}, false);
}

std::uint32_t Census::add_node(const Node& node) {
  nodes_.push_back(node);
  return static_cast<std::uint32_t>(nodes_.size() - 1);
}

void Census::add_value(const Visit& at, Value::Kind kind, std::optional<std::uint64_t> bits) {
  if (bits) {
    values_.push_back(
        {key_below(at.key, static_cast<std::uint64_t>(kind)), *bits, at.object, at.node, kind});
  }
}

void Census::visit(const Visit& at, bool is_due) {
  const dwarf::Type& type = *at.object.type;
  if (at.items > 0) {
    visit_items(at, at.items);
  } else if (type.kind == Shape::number) {
    add_value(at, Value::Kind::number, game_->bits_of(at.object));
  } else if (type.kind == Shape::record) {
    visit_members(at);
  } else if (type.is_text()) {
    // A file's name differs with the folder that a build lies in.
    const std::optional<std::string> text = game_->text_of(at.object);
    if (text && text->find('/') == std::string::npos) {
      add_value(at, Value::Kind::text, digest_values(*text));
    }
  } else if (type.kind == Shape::pointer || type.kind == Shape::reference ||
             type.kind == Shape::optional) {
    visit_pointer(at);
  } else if (const auto length =
                 type.kind == Shape::unknown ? std::nullopt : game_->length_of(at.object)) {
    if (!is_due && *length * type.item().size > bulky_bytes) {
      bulky_.push_back(at);
      return;
    }
    add_value(at, Value::Kind::length, type.kind == Shape::array ? std::nullopt : length);
    visit_items(at, *length);
  }
}

void Census::visit_pointer(const Visit& at) {
  const dwarf::Type& type = *at.object.type;
  const dwarf::Type& item = type.item();
  if (item.size == 0 || (item.kind == Shape::record && item.is_of_library)) {
    return;
  }
  const std::optional<Object> target = game_->target_of(at.object);
  if (type.kind == Shape::pointer && (target || game_->fault() == Inspector::Fault::null)) {
    add_value(at, Value::Kind::pointer, target ? 1 : 0);
  }
  if (!target) {
    return;
  }
  const std::size_t items = type.kind == Shape::pointer && !item.is_polymorphic()
                                ? items_in_block(game_->game(), target->address, item.size)
                                : 1;
  const bool is_object = type.kind != Shape::pointer || item.kind == Shape::record;
  if (is_object) {
    waiting_.push_back({game_->whole_of(*target), at.key, at.node, type.kind != Shape::reference});
  }
  // The first of an array of records has been met as one, and is passed over.
  if ((items > 1 || (!is_object && item.kind == Shape::pointer)) &&
      seen_.insert(~target->address).second) {
    (items * item.size > bulky_bytes ? bulky_ : waiting_)
        .push_back({at.object, at.key, at.node, false, items});
  }
}

void Census::visit_members(const Visit& at) {
  const dwarf::Type& type = *at.object.type;
  if (type.is_of_library ||
      (at.object.pieces == nullptr &&
       !seen_.insert(key_below(at.object.address, type.size) + type.name.size()).second)) {
    return;
  }
  for (const dwarf::Type::Member& member : type.members()) {
    const Node node{at.is_target ? Node::Kind::arrow : Node::Kind::member, at.node, 0, &member,
                    &type};
    visit({at.object.member(member), key_below(at.key, member.name_digest), add_node(node)}, false);
    if (type.is_union) {
      break;
    }
  }
}

void Census::visit_items(const Visit& at, std::size_t count) {
  const dwarf::Type& type = at.object.type->item();
  std::optional<Object> item = count == 0 ? std::nullopt : game_->item_of(at.object, 0);
  const dwarf::Type* innermost = &type;
  while (innermost->kind == Shape::array) {
    innermost = &innermost->item();
  }
  const bool is_list = at.object.type->kind == Shape::list;
  if (item && !is_list && innermost->kind == Shape::number &&
      count * type.size > most_single_numbers * innermost->size) {
    buffer_.resize(count * type.size <= largest_buffer ? count * type.size : 0);
    if (!buffer_.empty() && item->pieces == nullptr && game_->game().read(item->address, buffer_)) {
      add_value({*item, at.key, at.node}, Value::Kind::buffer, digest_bytes(buffer_));
    }
    return;
  }
  for (std::uint32_t i = 0;
       item && i < std::min(count, most_items_of_one) && values_.size() < most_values; ++i) {
    visit({*item, key_below(at.key, i + 1), add_node({Node::Kind::index, at.node, i})}, false);
    item =
        is_list ? game_->item_after(*item) : Object{&type, item->address + type.size, item->pieces};
  }
}

std::string Census::path_of(const Value& value) const {
  std::string path = value.kind == Value::Kind::length ? ".length" : "";
  for (const Node* node = &nodes_[value.node];; node = &nodes_[node->parent]) {
    switch (node->kind) {
      case Node::Kind::root:
        return roots_[node->index] + path;
      case Node::Kind::index:
        path.insert(0, fmt::format("[{}]", node->index));
        break;
      default:
        path.insert(0, (node->kind == Node::Kind::arrow ? "->" : ".") + node->member->name);
    }
  }
}

std::string Census::family_of(const Value& value) const {
  std::string family = value.kind == Value::Kind::length ? ".length" : "";
  for (const Node* node = &nodes_[value.node];; node = &nodes_[node->parent]) {
    if (node->kind == Node::Kind::root) {
      return roots_[node->index] + family;
    }
    family.insert(0, node->kind == Node::Kind::index ? "[]" : "." + node->member->name);
    if (node->kind == Node::Kind::arrow && !node->owner->name.empty()) {
      return node->owner->name + family;
    }
  }
}

}  // namespace playproof
