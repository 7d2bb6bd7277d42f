#pragma once

#include "playproof/detail/instance.hpp"

#include "inspect/inspection.hpp"
#include "inspect/variable_path.hpp"

namespace playproof {

/// The variables of a foreign game or a program.
class GameVariables final : public Variables {
 public:
  /// `game` is the one that has the memory, and `inspection` must outlive this.
  GameVariables(Instance& game, Inspection& inspection) : game_(&game), inspection_(&inspection) {}

  std::shared_ptr<const Variable> find(std::string_view path) const override;
  std::optional<std::int64_t> enumerator(std::string_view name) const override;
  const std::vector<Probe>& probes() const override { return probes_; }
  Field given_fields() const override { return game_->fields(); }

  void add_probe(Probe probe) { probes_.push_back(std::move(probe)); }
  /// Throws BadInput.
  void set(std::string_view path, std::string_view value);

 private:
  class Bound;

  Instance* game_;
  Inspection* inspection_;
  std::vector<Probe> probes_;
};

/// For the present state of a game that has variables.
Inspector inspector_of(Instance& game, Inspection& inspection);

}  // namespace playproof
