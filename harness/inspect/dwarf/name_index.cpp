#include "inspect/dwarf/name_index.hpp"

#include <algorithm>
#include <numeric>
#include <set>
#include <unordered_map>

#include "inspect/dwarf/debug_file.hpp"
#include "inspect/dwarf/location.hpp"

namespace playproof::dwarf {
namespace {

bool is_reserved(std::string_view name) {
  return name.starts_with("__") || name == "std" || name == "playproof";
}

bool is_library_function(Dwarf_Die function) {
  const std::string_view symbol = text_at(function, DW_AT_linkage_name);
  return std::ranges::any_of(
      std::array{"_ZSt", "_ZNSt", "_ZNKSt", "_ZN9__gnu", "_ZNK9__gnu", "_ZN9playproof"},
      [&](const char* prefix) { return symbol.starts_with(prefix); });
}

class Indexer {
 public:
  using Kind = NameIndex::Kind;

  void add_unit(Dwarf_Die unit, Dwarf_Die contents) {
    unit_ = dwarf_dieoffset(&unit);
    add_scope(contents, "");
  }

  NameIndex finish() {
    for (auto& [variable, place] : definitions_) {
      add_definition(variable, place);
    }
    std::vector<std::uint32_t> order(index_.words.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](std::uint32_t word) -> auto& { return index_.words[word]; });
    std::vector<std::uint32_t> ranks(order.size());
    for (std::uint32_t rank = 0; rank < order.size(); ++rank) {
      ranks[order[rank]] = rank;
    }
    std::ranges::stable_sort(index_.entries, {},
                             [&](const NameIndex::Entry& entry) { return ranks[entry.name]; });
    return std::move(index_);
  }

 private:
  std::uint32_t word(std::string_view text) {
    const auto [known, is_new] =
        words_.try_emplace(std::string(text), static_cast<std::uint32_t>(words_.size()));
    if (is_new) {
      index_.words.emplace_back(text);
    }
    return known->second;
  }

  EntryPlace place_of(Dwarf_Die entry) const { return {unit_, dwarf_dieoffset(&entry)}; }

  void add(Kind kind, std::string_view name, std::string_view scope, Dwarf_Die entry,
           bool has_place = false) {
    index_.entries.push_back({word(name), word(scope), kind, has_place, place_of(entry)});
  }

  /// Most types are in many units.
  bool is_first(Dwarf_Die type, const std::string& whole_name, std::int64_t detail) {
    return seen_.emplace(word(whole_name), dwarf_tag(&type), detail).second;
  }

  void add_scope(Dwarf_Die parent, const std::string& scope) {
    for_each_child(parent, [&](Dwarf_Die& child, int tag) {
      if (tag == DW_TAG_namespace) {
        if (const std::string name(entry_name(child)); !is_reserved(name)) {
          add_scope(child, name.empty() ? scope : scope + name + "::");
        }
      } else if (tag == DW_TAG_variable) {
        add_global(child, scope);
      } else if (tag == DW_TAG_subprogram) {
        if (dwarf_hasattr(&child, DW_AT_declaration) == 0 && !is_library_function(child)) {
          add_locals(child, entry_name(child),
                     dwarf_hasattr(&child, DW_AT_inline) != 0 ||
                         (dwarf_hasattr(&child, DW_AT_low_pc) == 0 &&
                          dwarf_hasattr(&child, DW_AT_ranges) == 0));
        }
      } else {
        add_type(child, tag, scope);
      }
    });
  }

  void add_global(Dwarf_Die variable, const std::string& scope) {
    if (dwarf_hasattr(&variable, DW_AT_name) != 0) {
      scopes_[variable.addr] = word(scope);
    }
    if (dwarf_hasattr(&variable, DW_AT_declaration) == 0 ||
        dwarf_hasattr(&variable, DW_AT_const_value) != 0) {
      definitions_.emplace_back(variable, place_of(variable));
    }
  }

  /// It lies outside its namespace or class, and its declaration may even be in a later unit.
  void add_definition(Dwarf_Die variable, EntryPlace place) {
    const std::string_view name = entry_name(variable);
    const bool has_place = dwarf_hasattr(&variable, DW_AT_location) != 0 ||
                           dwarf_hasattr_integrate(&variable, DW_AT_const_value) != 0;
    std::optional<Dwarf_Die> declaration = variable;
    while (declaration && !scopes_.contains(declaration->addr)) {
      declaration = entry_at(*declaration, dwarf_hasattr(&*declaration, DW_AT_abstract_origin) != 0
                                               ? DW_AT_abstract_origin
                                               : DW_AT_specification);
    }
    const std::string whole = demangled(text_at(variable, DW_AT_linkage_name));
    const std::string scope = declaration ? index_.words[scopes_[declaration->addr]]
                                          : std::string(scope_and_name(whole).first);
    const bool is_of_library =
        !declaration &&
        (scope.empty() ? !has_place : is_reserved(scope.substr(0, scope.find(':'))));
    if (!name.empty() && !is_reserved(name) && !is_of_library) {
      index_.entries.push_back({word(name), word(scope), Kind::global, has_place, place});
    }
  }

  void add_locals(Dwarf_Die block, std::string_view function, bool is_abstract) {
    for_each_child(block, [&](Dwarf_Die& child, int tag) {
      if (tag == DW_TAG_lexical_block) {
        add_locals(child, function, is_abstract);
      } else if (tag != DW_TAG_variable && tag != DW_TAG_formal_parameter) {
        add_type(child, tag, "");
      } else if (dwarf_hasattr(&child, DW_AT_declaration) != 0 || is_reserved(entry_name(child))) {
        return;
      } else if (tag == DW_TAG_variable && fixed_address_of(child)) {
        add(Kind::function_static, entry_name(child), function, child, true);
      } else if (dwarf_hasattr(&child, DW_AT_name) != 0) {
        add(tag == DW_TAG_variable ? Kind::local : Kind::parameter, entry_name(child), function,
            child,
            is_abstract || dwarf_hasattr(&child, DW_AT_location) != 0 ||
                dwarf_hasattr(&child, DW_AT_const_value) != 0);
      }
    });
  }

  void add_type(Dwarf_Die type, int tag, const std::string& scope) {
    if (tag == DW_TAG_enumeration_type) {
      add_enumerators(type, scope);
    } else if (is_record_tag(tag) && dwarf_hasattr(&type, DW_AT_declaration) == 0) {
      add_record(type, scope);
    }
  }

  void add_record(Dwarf_Die type, const std::string& scope) {
    const std::string name(entry_name(type));
    if (!name.empty() && !is_first(type, scope + name, dwarf_bytesize(&type))) {
      return;
    }
    add(Kind::record, name, scope, type);
    for_each_child(type, [&](Dwarf_Die& child, int tag) {
      if (const auto base =
              tag == DW_TAG_inheritance ? entry_at(child, DW_AT_type) : std::nullopt) {
        add(Kind::derived, entry_name(*base), scope + name, type);
      } else if (tag == DW_TAG_variable ||
                 (tag == DW_TAG_member && dwarf_hasattr(&child, DW_AT_declaration) != 0)) {
        add_global(child, scope + name + "::");
      } else if (tag == DW_TAG_enumeration_type || is_record_tag(tag)) {
        add_type(child, tag, scope + name + "::");
      }
    });
  }

  void add_enumerators(Dwarf_Die type, const std::string& scope) {
    const std::string own =
        entry_name(type).empty() ? scope : scope + std::string(entry_name(type)) + "::";
    for_each_child(type, [&](Dwarf_Die& child, int /*tag*/) {
      const auto value = static_cast<std::int64_t>(number_at(child, DW_AT_const_value).value_or(0));
      if (is_first(child, own + std::string(entry_name(child)), value)) {
        add(Kind::enumerator, entry_name(child), own, child);
        index_.entries.back().value = value;
      }
    });
  }

  NameIndex index_;
  std::uint64_t unit_ = 0;
  std::unordered_map<std::string, std::uint32_t> words_;
  std::set<std::tuple<std::uint32_t, int, std::int64_t>> seen_;
  /// Of the variables' declarations.
  std::unordered_map<const void*, std::uint32_t> scopes_;
  std::vector<std::pair<Dwarf_Die, EntryPlace>> definitions_;
};

}  // namespace

std::span<const NameIndex::Entry> NameIndex::named(std::string_view name) const {
  return std::ranges::equal_range(
      entries, name, {}, [&](const Entry& entry) { return std::string_view(words[entry.name]); });
}

NameIndex index_of_names(const DebugFile& file) {
  Indexer indexer;
  file.for_each_unit([&](Dwarf_Die unit, Dwarf_Die contents) { indexer.add_unit(unit, contents); });
  return indexer.finish();
}

std::pair<std::string_view, std::string_view> scope_and_name(std::string_view whole) {
  std::size_t name = 0;
  int depth = 0;
  for (std::size_t i = 0; i < whole.size(); ++i) {
    depth += (whole[i] == '<' ? 1 : 0) - (whole[i] == '>' ? 1 : 0);
    name = depth == 0 && whole.substr(i).starts_with("::") ? i + 2 : name;
  }
  return {whole.substr(0, name), whole.substr(name)};
}

}  // namespace playproof::dwarf
