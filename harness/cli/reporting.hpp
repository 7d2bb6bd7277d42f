#pragma once

#include <optional>
#include <string>

#include "cli/subcommand.hpp"
#include "report/report.hpp"

// What the commands that write a report have in common.
namespace playproof {

struct ReportingFlags {
  std::string out;
  std::string shard;
  std::optional<std::int64_t> jobs;

  void declare(Subcommand& command);
  fs::path folder(const Project& project) const;
  int workers() const;
};

/// Declares --without. What it names is off in every process that this one starts.
void declare_without(Subcommand& command);

/// The shards of a hunt or campaign each explore from a seed of their own.
inline std::uint32_t shard_seed(std::int64_t seed, Shard shard) {
  constexpr std::int64_t stride = 1'000'003;
  return static_cast<std::uint32_t>(seed + stride * (shard.index - 1));
}

/// Prints the verdict, as text or JSON, and gives the exit status that goes with it.
ExitStatus conclude(const Invocation& invocation, const Report& report, const fs::path& out);

}  // namespace playproof
