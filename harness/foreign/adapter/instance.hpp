#pragma once

#include <memory>
#include <optional>
#include <string>

#include "playproof/foreign.hpp"

namespace playproof::detail {

/// What all copies of one foreign game have in common.
struct ForeignKind {
  explicit ForeignKind(ForeignGame given);

  ForeignGame game;
  /// For each probe; those that are names gain enumerators in play.
  std::vector<FieldType> probe_types;
  FieldType fields;
  FieldType tuning;
  /// Why images of memory will not do; empty if they will, and nothing until that has been tried.
  std::optional<std::string> replay_reason;
  /// What it did while it was being defined that no image holds.
  std::string escape;
};

std::unique_ptr<Instance> open_foreign(const std::shared_ptr<ForeignKind>& kind,
                                       const StageSource& stage, std::span<const Tune> tunes);

}  // namespace playproof::detail
