#include "inspect/game_variables.hpp"

#include <set>

#include <fmt/core.h>

#include "playproof/detail/rewinding.hpp"
#include "playproof/words.hpp"

#include "inspect/own_memory.hpp"

namespace playproof {

class GameVariables::Bound final : public Variable {
 public:
  Bound(const GameVariables& owner, std::string_view text, DebugInfo& debug)
      : path(text, debug, owner.game_->program() != nullptr),
        memory_(owner.game_->rewinding()),
        debug_(&debug) {}

  const FieldType* type() const override { return path.type(); }
  Reading read() const override {
    Inspector game(*debug_, or_own_memory(memory_->address_space()));
    return path.read(game);
  }

  VariablePath path;

 private:
  const detail::Rewinding* memory_;
  DebugInfo* debug_;
};

DebugInfo& Inspection::debug() {
  if (!debug_) {
    debug_ = std::make_shared<DebugInfo>(cache, is_own_source);
  }
  return *debug_;
}

Inspector inspector_of(Instance& game, Inspection& inspection) {
  Inspector inspector(inspection.debug(), or_own_memory(game.rewinding()->address_space()));
  if (inspector.debug().files().empty()) {
    inspector.debug().add_files_of(inspector.game());
  }
  return inspector;
}

std::shared_ptr<const Variable> GameVariables::find(std::string_view path) const {
  if (const auto probe = std::ranges::find(probes_, path, &Probe::name); probe != probes_.end()) {
    return probe->variable;
  }
  const Inspector game = inspector_of(*game_, *inspection_);
  try {
    return std::make_shared<Bound>(*this, path, game.debug());
  } catch (const BadInput&) {
    // It may be in a library that has been loaded since.
    if (!game.debug().add_files_of(game.game())) {
      throw;
    }
  }
  return find(path);
}

std::optional<std::int64_t> GameVariables::enumerator(std::string_view name) const {
  using Kind = dwarf::NameIndex::Kind;
  const auto [scope, bare] = dwarf::scope_and_name(name);
  std::set<std::int64_t> values;
  for (const DebugInfo::Named& each : inspector_of(*game_, *inspection_).debug().named(bare)) {
    if (each.entry->kind == Kind::global && each.scope() == scope) {
      return std::nullopt;
    }
    if (each.entry->kind == Kind::enumerator &&
        ("::" + each.scope()).ends_with("::" + std::string(scope))) {
      values.insert(each.entry->value);
    }
  }
  if (values.size() > 1) {
    throw BadInput(fmt::format("the enumerator \"{}\" is ambiguous; put its type before it", name));
  }
  return values.empty() ? std::nullopt : std::optional(*values.begin());
}

void GameVariables::set(std::string_view path, std::string_view value) {
  const auto variable = std::dynamic_pointer_cast<const Bound>(find(path));
  if (!variable || variable->type() == nullptr) {
    throw BadInput(fmt::format("\"{}\" cannot be set: it is no number", path));
  }
  std::optional<long double> number = number_spelt(*variable->type(), value);
  if (!number) {
    number = enumerator(value);
  }
  if (!number) {
    const std::vector<std::string> names = names_of(variable->type()->enumerators);
    throw BadInput(fmt::format("{}: {}", path,
                               names.empty() ? fmt::format("expected a number, not \"{}\"", value)
                                             : unknown_name("value", value, names)));
  }
  game_->rewinding()->poke(
      [variable, number, debug = &inspection_->debug()](const AddressSpace* space) {
        Inspector game(*debug, or_own_memory(space));
        variable->path.write(game, *number);
      });
}

}  // namespace playproof
