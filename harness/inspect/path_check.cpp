#include "inspect/path_check.hpp"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "playproof/error.hpp"
#include "playproof/words.hpp"

#include "inspect/dwarf/location.hpp"

namespace playproof {
namespace {

using dwarf::Type;
using EntryKind = dwarf::NameIndex::Kind;
using StepKind = PathSyntax::Step::Kind;

/// A name such as `i` is in thousands.
constexpr std::size_t most_functions_tried = 64;
constexpr std::string_view advice_to_keep = "build with -O0 or -Og, or declare it volatile";

bool has_items(const Type& type) {
  return type.kind == Type::Kind::array || type.kind == Type::Kind::vector ||
         type.kind == Type::Kind::list;
}

const Type& behind_references(const Type& type) {
  return type.kind == Type::Kind::reference ? type.item() : type;
}

class TypeChecker {
 public:
  TypeChecker(const PathSyntax& path, DebugInfo& debug) : path_(&path), debug_(&debug) {}

  const Type* end_of(const Type& root) const {
    const Type* type = &root;
    for (const PathSyntax::Step& step : path_->steps) {
      type = type != nullptr ? after(behind_references(*type), step)
                             : throw refusal("{} is a count", path_->before(step));
    }
    if (type != nullptr) {
      type = &behind_references(*type);
      type = type->kind == Type::Kind::optional ? &type->item() : type;
      insist_on_value(*type);
    }
    return type;
  }

 private:
  template <class... Words>
  static BadInput refusal(fmt::format_string<Words...> format, Words&&... words) {
    return BadInput(fmt::format(format, std::forward<Words>(words)...));
  }

  void insist_on_value(const Type& type) const {
    if (type.kind == Type::Kind::record) {
      throw refusal("\"{}\" is a group of members; add one of: {}", path_->text,
                    abbreviated(join(names_of(type.members()), ", "), 400));
    }
    if (has_items(type) && !type.is_text()) {
      throw refusal(R"("{0}" has items; use "{0}[0]" or "{0}.length")", path_->text);
    }
    if (type.kind == Type::Kind::unknown) {
      throw refusal("\"{}\" has a type that cannot be read{}", path_->text,
                    type.name.empty() ? "" : ": " + abbreviated(type.name, 80));
    }
  }

  const Type* after(const Type& type, const PathSyntax::Step& step) const {
    const std::string before = path_->before(step);
    const bool points = type.kind == Type::Kind::pointer || type.kind == Type::Kind::optional;
    if (step.kind == StepKind::index) {
      if (type.kind == Type::Kind::array && type.count > 0 && step.index >= type.count) {
        throw refusal("{} has {} items, and so no [{}]", before, type.count, step.index);
      }
      return has_items(type) || type.kind == Type::Kind::pointer
                 ? &type.item()
                 : throw refusal("{} has no items, and so no [{}]", before, step.index);
    }
    if (points != (step.kind == StepKind::arrow)) {
      throw refusal("{0} is {1} pointer; did you mean \"{0}{2}{3}\"?", before, points ? "a" : "no",
                    points ? "->" : ".", step.name);
    }
    const Type& owner = points ? type.item() : type;
    return asks_length(step, owner) ? nullptr : member_of(owner, step);
  }

  const Type* member_of(const Type& owner, const PathSyntax::Step& step) const {
    if (owner.kind != Type::Kind::record) {
      throw refusal("{} has no members{}", path_->before(step),
                    owner.kind == Type::Kind::unknown ? " that the debug information knows" : "");
    }
    std::vector<const Type*> owners{&owner};
    if (owner.member(step.name) == nullptr && owner.is_polymorphic()) {
      std::ranges::copy(debug_->derived_from(owner), std::back_inserter(owners));
    }
    std::vector<std::string> names;
    for (const Type* each : owners) {
      if (const Type::Member* member = each->member(step.name)) {
        return member->type;
      }
      std::ranges::copy(names_of(each->members()), std::back_inserter(names));
    }
    throw refusal("in \"{}\": {}", path_->text, unknown_name("member", step.name, names));
  }

  const PathSyntax* path_;
  DebugInfo* debug_;
};

bool is_in_file(const DebugInfo::Named& variable, const std::string& file) {
  return std::ranges::any_of(files_of(variable), [&](const fs::path& own) {
    return ("/" + own.string()).ends_with("/" + file);
  });
}

/// A path that means it alone.
std::string full_path_of(const DebugInfo::Named& variable) {
  const std::string& name = variable.file->index().words[variable.entry->name];
  return variable.entry->kind == EntryKind::global
             ? fmt::format("{}:{}{}", files_of(variable)[0].filename().string(), variable.scope(),
                           name)
             : fmt::format("{}:{}", variable.scope(), name);
}

BadInput unknown_variable(const PathSyntax& path, const DebugInfo& debug, bool has_frames) {
  const EntryKind last_kind = has_frames ? EntryKind::local : EntryKind::function_static;
  std::set<std::string> names;
  for (const DebugInfo::Named& each : debug.named(dwarf::scope_and_name(path.name).second)) {
    if (each.entry->kind <= last_kind && names.size() < most_functions_tried) {
      names.insert(each.entry->kind == EntryKind::global && path.file.empty()
                       ? each.scope() + each.file->index().words[each.entry->name]
                       : full_path_of(each));
    }
  }
  const bool lies_elsewhere = !names.empty();
  for (const dwarf::DebugFile& file : debug.files()) {
    for (const dwarf::NameIndex::Entry& entry : file.index().entries) {
      if (entry.kind <= last_kind && !lies_elsewhere) {
        names.insert((entry.kind == EntryKind::global ? file.index().scope_of(entry) : "") +
                     file.index().words[entry.name]);
      }
    }
  }
  const std::string typed = path.steps.empty() ? path.text : path.before(path.steps.front());
  if (names.empty()) {
    return BadInput(fmt::format(
        "unknown variable \"{}\": {} has no debug information of its variables; build it with -g",
        typed, shown(debug.files().front().path())));
  }
  return BadInput(unknown_name("variable", typed, std::vector(names.begin(), names.end())));
}

/// Nothing if there is none at all.
std::optional<DebugInfo::Named> the_one_of(std::vector<DebugInfo::Named> variables,
                                           const PathSyntax& path) {
  if (variables.empty()) {
    return std::nullopt;
  }
  // Link-time optimisation, a header's constant and an inline variable leave several entries of
  // one.
  std::vector<std::string> paths;
  std::set<std::uint64_t> identities;
  std::ranges::stable_partition(variables, [](const auto& each) { return each.entry->has_place; });
  for (const DebugInfo::Named& each : variables) {
    Dwarf_Die entry = each.die();
    const std::uint64_t place = dwarf::fixed_address_of(entry).value_or(
        dwarf::number_at(entry, DW_AT_const_value).value_or(each.entry->place.entry));
    const bool is_shared = dwarf_hasattr_integrate(&entry, DW_AT_external) != 0;
    if (identities.insert(is_shared ? ~std::uint64_t{0} : place).second &&
        (each.entry->has_place || std::ranges::count(paths, full_path_of(each)) == 0)) {
      paths.push_back(full_path_of(each));
    }
  }
  if (paths.size() > 1) {
    throw BadInput(fmt::format("\"{}\" is ambiguous; it may be {}", path.name,
                               abbreviated(join(paths, " or "), 400)));
  }
  return variables.front();
}

class RootFinder {
 public:
  RootFinder(const PathSyntax& path, DebugInfo& debug, bool has_frames) {
    const auto [scope, name] = dwarf::scope_and_name(path.name);
    for (const DebugInfo::Named& each : debug.named(name)) {
      const EntryKind kind = each.entry->kind;
      const bool fits = kind == EntryKind::global
                            ? each.scope() == scope && path.function.empty()
                            : kind <= EntryKind::parameter && scope.empty() && !path.is_global &&
                                  (path.function.empty() || path.function == each.scope());
      if (!fits ||
          (!path.file.empty() && (kind >= EntryKind::local || !is_in_file(each, path.file)))) {
        continue;
      }
      if (kind <= EntryKind::function_static) {
        (kind == EntryKind::global ? globals : statics).push_back(each);
      } else if (has_frames) {
        locals.push_back(each);
      }
    }
  }

  std::vector<DebugInfo::Named> globals;
  std::vector<DebugInfo::Named> statics;
  std::vector<DebugInfo::Named> locals;
};

}  // namespace

bool asks_length(const PathSyntax::Step& step, const Type& type) {
  return (has_items(type) || type.kind == Type::Kind::string) &&
         (step.name == "length" || step.name == "size");
}

PathMeaning meaning_of(const PathSyntax& path, DebugInfo& debug, bool has_frames) {
  const RootFinder roots(path, debug, has_frames);
  const TypeChecker checker(path, debug);
  PathMeaning meaning;
  std::optional<BadInput> complaint;
  const auto fits = [&](const DebugInfo::Named& variable) {
    try {
      const Type* type = checker.end_of(debug.types().of_variable(variable.die()));
      if (!variable.entry->has_place) {
        throw BadInput(fmt::format("\"{}\" is optimised away; {}", path.name, advice_to_keep));
      }
      meaning.type = meaning.global || !meaning.functions.empty() ? meaning.type : type;
      return true;
    } catch (const BadInput& error) {
      complaint = complaint.value_or(error);
      return false;
    }
  };
  const auto global = the_one_of(roots.globals.empty() ? roots.statics : roots.globals, path);
  meaning.global = global && fits(*global) ? global : std::nullopt;
  // A parameter most often only passes on what another variable holds.
  for (const EntryKind kind : {EntryKind::local, EntryKind::parameter}) {
    const bool only_passes_on = kind == EntryKind::parameter && (global || complaint);
    for (const DebugInfo::Named& local : roots.locals) {
      if (local.entry->kind == kind && !only_passes_on && (!global || meaning.global) &&
          meaning.functions.size() < most_functions_tried && fits(local)) {
        meaning.functions.push_back(local.scope());
      }
    }
  }
  if (!meaning.global && meaning.functions.empty()) {
    throw complaint ? *complaint : unknown_variable(path, debug, has_frames);
  }
  return meaning;
}

}  // namespace playproof
