#pragma once

#include <functional>
#include <memory>

#include "meter/meter.hpp"
#include "meter/unwind_table.hpp"
#include "platform/descriptor.hpp"

// The meter of the games that are linked into this program.

namespace playproof {

class AllocationLog;

/// A runner says where the harness's code lies. In any other program nothing can be counted.
void begin_metering_runner(CodeRange harness, bool has_stand_ins);
bool can_meter_own_games();
/// The games' code counts from now on, in this process and its workers.
void count_own_instructions();

/// There is at most one in a process, and it sees only its own thread.
class OwnMeter final : public Meter {
 public:
  /// A foreign game's calls into the harness are not its own.
  explicit OwnMeter(bool of_foreign_game);
  OwnMeter(const OwnMeter&) = delete;
  OwnMeter& operator=(const OwnMeter&) = delete;
  ~OwnMeter();

  /// `tick` plays one, and gives how many draw calls it made.
  void measure(const std::function<std::int64_t()>& tick);

  Usage usage() const override { return usage_; }
  Holdings holdings() override;
  std::vector<BlockCount> block_counts() override;
  NamedStack name(std::span<const Call> calls) override;

  // For the stand-ins of the C library's functions.
  static void note_taken(std::uintptr_t key, std::size_t bytes, Resource resource,
                         const void* caller);
  static void note_freed(const void* block);

 private:
  std::int64_t bytes_read() const;

  std::unique_ptr<AllocationLog> log_;
  Descriptor accounts_;
  bool of_foreign_game_;
  bool is_measuring_ = false;
  std::int64_t ticks_ = 0;
  Usage usage_;
};

}  // namespace playproof
