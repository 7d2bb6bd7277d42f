#include "inspect/debug_info.hpp"

#include <algorithm>

#include "inspect/dwarf/location.hpp"
#include "platform/mappings.hpp"

namespace playproof {

using dwarf::NameIndex;

DebugInfo::DebugInfo(Cache cache, dwarf::UnitFilter is_own)
    : cache_(std::move(cache)),
      is_own_(std::move(is_own)),
      types_([this](const std::string& name) { return definition_of(name); }) {}

const dwarf::DebugFile& DebugInfo::file(const std::string& path) {
  const auto known = std::ranges::find(files_, path, &dwarf::DebugFile::path);
  if (known != files_.end()) {
    return *known;
  }
  globals_.reset();
  // By its own name, this program may since have been rebuilt.
  return is_own_ && files_.empty() ? files_.emplace_back(path, "/proc/self/exe", cache_, is_own_)
                                   : files_.emplace_back(path, path, cache_);
}

bool DebugInfo::add_files_of(const AddressSpace& game) {
  const std::size_t before = files_.size();
  std::ranges::for_each(own_files_of(game.process()), [&](const std::string& path) { file(path); });
  return files_.size() > before;
}

std::optional<std::uintptr_t> DebugInfo::bias_of(const dwarf::DebugFile& file,
                                                 const AddressSpace& game) {
  if (std::exchange(layout_, game.layout()) != layout_) {
    biases_.clear();
    classes_.clear();
  }
  if (const auto known = biases_.find(&file); known != biases_.end()) {
    return known->second;
  }
  // libdw maps a file too, but with no code.
  const std::vector<Mapping> mappings = mappings_of(game.process());
  const auto first = std::ranges::find_if(
      mappings, [&](const Mapping& each) { return each.is_code && each.name == file.path(); });
  if (first == mappings.end()) {
    return std::nullopt;
  }
  return biases_[&file] = first->begin - file.first_code_address();
}

std::vector<DebugInfo::Named> DebugInfo::named(std::string_view name) const {
  std::vector<Named> all;
  for (const dwarf::DebugFile& each : files_) {
    for (const NameIndex::Entry& entry : each.index().named(name)) {
      all.push_back({&each, &entry});
    }
  }
  return all;
}

std::optional<Dwarf_Die> DebugInfo::definition_of(std::string_view whole_name) const {
  const auto [scope, name] = dwarf::scope_and_name(whole_name);
  for (const Named& each : named(name)) {
    if (each.entry->kind == NameIndex::Kind::record && each.scope() == scope) {
      return each.die();
    }
  }
  return std::nullopt;
}

const std::vector<DebugInfo::Global>& DebugInfo::globals() {
  if (globals_) {
    return *globals_;
  }
  std::map<std::string, std::map<std::uintptr_t, Named>> by_name;
  for (const dwarf::DebugFile& each : files_) {
    for (const NameIndex::Entry& entry : each.index().entries) {
      const Named variable{&each, &entry};
      const auto address = entry.kind <= NameIndex::Kind::function_static && entry.has_place
                               ? dwarf::fixed_address_of(variable.die())
                               : std::nullopt;
      if (address.value_or(0) != 0 && !dwarf::is_constant(variable.die())) {
        const char* sign = entry.kind == NameIndex::Kind::global ? "" : ":";
        by_name[variable.scope() + sign + each.index().words[entry.name]].emplace(*address,
                                                                                  variable);
      }
    }
  }
  globals_.emplace();
  for (const auto& [name, alike] : by_name) {
    for (const auto& [address, variable] : alike) {
      const bool needs_file = alike.size() > 1 && variable.entry->kind == NameIndex::Kind::global;
      globals_->push_back(
          {needs_file ? files_of(variable)[0].filename().string() + ":" + name : name,
           variable.file, address, &types_.of_variable(variable.die()),
           variable.entry->kind != NameIndex::Kind::global});
    }
  }
  std::ranges::stable_sort(*globals_, {}, &Global::path);
  return *globals_;
}

const std::vector<dwarf::Local>& DebugInfo::locals_at(const dwarf::DebugFile& file,
                                                      std::uintptr_t code) {
  const auto [known, is_new] = locals_.try_emplace({&file, code});
  if (is_new) {
    known->second = dwarf::locals_at(file, code);
  }
  return known->second;
}

std::vector<const dwarf::Type*> DebugInfo::derived_from(const dwarf::Type& base) {
  std::vector<const dwarf::Type*> all{&base};
  for (std::size_t i = 0; i < all.size(); ++i) {
    for (const Named& each : named(dwarf::scope_and_name(all[i]->name).second)) {
      const dwarf::Type* type =
          each.entry->kind == NameIndex::Kind::derived ? &types_.from(each.die()) : &base;
      all.insert(all.end(), std::ranges::count(all, type) == 0 ? 1 : 0, type);
    }
  }
  return {all.begin() + 1, all.end()};
}

const dwarf::Type* DebugInfo::class_with_table(std::uintptr_t table, const AddressSpace& game) {
  if (const auto known = classes_.find(table);
      known != classes_.end() && layout_ == game.layout()) {
    return known->second;
  }
  constexpr std::string_view prefix = "vtable for ";
  constexpr std::uintptr_t longest_table = 16'384;
  const dwarf::Type* type = nullptr;
  for (const dwarf::DebugFile& each : files_) {
    const std::uintptr_t address = table - bias_of(each, game).value_or(table);
    auto symbol = each.symbols().lower_bound(address);
    if (symbol == each.symbols().begin() || address - (--symbol)->first > longest_table) {
      continue;
    }
    const std::string name = dwarf::demangled(symbol->second);
    if (const auto found =
            name.starts_with(prefix) ? definition_of(name.substr(prefix.size())) : std::nullopt) {
      type = &types_.from(found);
    }
  }
  return classes_[table] = type;
}

std::array<fs::path, 2> files_of(const DebugInfo::Named& variable) {
  Dwarf_Die entry = variable.die();
  entry = dwarf::entry_at(entry, DW_AT_abstract_origin).value_or(entry);
  Dwarf_Die unit{};
  dwarf_diecu(&entry, &unit, nullptr, nullptr);
  const char* declared = dwarf_decl_file(&entry);
  return {dwarf::source_of_unit(unit),
          declared == nullptr ? "" : dwarf::path_in_unit(unit, declared)};
}

}  // namespace playproof
