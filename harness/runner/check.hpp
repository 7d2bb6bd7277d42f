#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace playproof {

enum class Layer : std::uint8_t { unit, structure, reach, monkey, golden };
inline constexpr std::array all_layers{Layer::unit, Layer::structure, Layer::reach, Layer::monkey,
                                       Layer::golden};

enum class Status : std::uint8_t { passed, failed, undecided, known };

std::string_view name_of(Layer layer);
std::string_view name_of(Status status);
/// Each throws BadInput with the nearest valid name.
Layer layer_named(std::string_view name);
Status status_named(std::string_view name);

/// One line of the report. A job fills in what it knows; an empty `game` or `name`, the layer and
/// the time are filled in for it.
struct CheckResult {
  /// A PNG that explains the result, such as "golden", "actual", "difference" or "map".
  struct Picture {
    std::string role;
    std::string file;
  };

  std::string game;
  Layer layer = Layer::unit;
  /// A job's name, or that name and more after a slash.
  std::string name;
  Status status = Status::failed;
  /// One line that stands alone; for a pass, a note such as "route changed".
  std::string message;

  /// For a check that did not pass.
  std::string expected;
  std::string happened;
  /// Longer text, such as a stack or a test's output.
  std::string details;
  /// The command that shows it again. If empty, it becomes `run TAPE`, or else `verify --check`.
  std::string replay;

  /// The file of the tape that shows it, if any.
  std::string tape;
  std::vector<Picture> pictures;
  /// Named figures for the report, such as "ticks_searched".
  std::vector<std::pair<std::string, std::string>> facts;
  double seconds = 0;

  /// The fact of this name; empty if there is none.
  std::string fact(std::string_view fact_name) const;
};

/// Whether this result keeps the gate from passing.
inline bool blocks(const CheckResult& result) {
  return result.status == Status::failed || result.status == Status::undecided;
}

}  // namespace playproof
