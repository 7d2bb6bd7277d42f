#pragma once

#include <map>
#include <memory>
#include <optional>
#include <set>
#include <span>

#include "playproof/detail/address_space.hpp"
#include "playproof/detail/program_view.hpp"

#include "core/session.hpp"
#include "meter/instrumentation.hpp"
#include "meter/meter.hpp"
#include "program/host/launch.hpp"
#include "program/host/memory.hpp"
#include "program/protocol.hpp"

namespace playproof {

/// What a program's processes have said of it.
struct ProgramNotes {
  /// What it was not allowed to do, such as "open https://example.org".
  std::set<std::string> refusals;
  /// What may make its runs differ, such as "reads /proc/uptime".
  std::set<std::string> doubts;
  /// Why no fork can stand for it; empty while one can.
  std::string unforkable;
  /// As for an Order; and whether that has made a difference.
  bool dares = false;
  bool has_dared = false;
  /// What a sanitizer has lately reported, and all such reports by their stacks.
  std::vector<Failure> reports;
  std::map<std::vector<std::uintptr_t>, Failure> named_reports;
  /// It may be the beginning of another.
  std::string printed;
  /// Set while somebody listens.
  std::optional<ProgramSamples> samples;
};

/// Why its runs may differ, as a clause.
std::string likeliest_cause(const ProgramNotes& notes);

/// A program as it is at the end of a tick.
struct Sight {
  protocol::Signs signs;
  std::int64_t frames = 0;
  /// Each with a 0 after it.
  std::string texts;
  std::string sounds;
  Window window;
  bool has_quit = false;
  Usage usage;
};

/// One process of a program, paused between two ticks.
class ProgramProcess final : public AddressSpace {
 public:
  /// Runs it to the end of tick 0. Throws BadInput if it does not get there.
  ProgramProcess(const Program& program, std::uint32_t seed, const Conditions& conditions,
                 ProgramNotes& notes, const Breakpoints& breakpoints);
  ProgramProcess(ProgramProcess&&) = default;
  ProgramProcess& operator=(ProgramProcess&&) = default;
  ~ProgramProcess() = default;

  const Sight& sight() const { return sight_; }
  /// What it last printed, once it has quit.
  const std::string& last_words() const { return last_words_; }
  /// About how much memory it has written since it was last asked.
  std::size_t take_bytes_written();
  /// Throws MachineTrouble.
  ProgramProcess fork() const;

  /// Each gives a tick if it needs pixels that would have to be filled from then on. After such a
  /// step, and one that throws GameFailure, the process is of no more use.
  std::optional<std::int64_t> step(std::span<const Event> events, bool paints);
  std::optional<std::int64_t> shoot(ProgramFrame& frame);
  /// Lets ticks pass with no input, no pixels and no word between them.
  void run_bare(std::int32_t ticks);

  /// What the guest has kept: `holdings` or `file_log`.
  std::string fetch(protocol::Order::Kind what) const;
  std::vector<BlockCount> block_counts() const;
  /// It hears of that in its next step.
  void close_window() const { send({.kind = protocol::Order::Kind::close_window}); }

  void change_display(int rate) const {
    send({.kind = protocol::Order::Kind::change_display}, std::as_bytes(std::span(&rate, 1)));
  }

  int process() const override { return id_; }
  std::uint64_t layout() const override { return launch_->id(); }
  bool read(std::uintptr_t address, std::span<std::byte> bytes) const override {
    return memory_.read(id_, address, bytes);
  }
  bool write(std::uintptr_t address, std::span<const std::byte> bytes) const override {
    return memory_.write(id_, address, bytes);
  }
  const std::byte* page(std::uintptr_t address) const override {
    return memory_.page_at(id_, address);
  }
  std::span<const CallFrame> frames() const override;
  bool has_ended() const override { return sight_.has_quit; }

 private:
  struct Packet {
    protocol::Reply reply;
    std::string rest;
  };
  /// Closing the link ends a paused process. This ends one that is not.
  struct Killer {
    void operator()(Descriptor* process) const;
  };

  ProgramProcess(const ProgramProcess& parent, Descriptor link);
  void send(protocol::Order order, std::span<const std::byte> rest = {}, int descriptor = -1) const;
  void count_instructions();
  /// Gives the last of those that have just been printed.
  std::optional<Failure> take_reports() const;
  /// Nothing if the link is closed.
  std::optional<Packet> receive() const;
  bool has_packet(int wait_ms) const;
  bool take_note(const Packet& packet) const;
  Packet await_reply() const;
  Packet await_first_reply(const std::string& name) const;
  void hold(pid_t id);
  void take(const Packet& packet);
  [[noreturn]] void fail_of_hang() const;

  std::shared_ptr<Launch> launch_;
  std::vector<std::shared_ptr<const Instrumentation>> counters_;
  ProgramNotes* notes_;
  Descriptor link_;
  pid_t id_ = 0;
  std::size_t page_faults_ = 0;
  std::unique_ptr<Descriptor, Killer> handle_;
  Sight sight_;
  std::string last_words_;
  mutable ProcessMemory memory_;
  mutable std::optional<std::vector<CallFrame>> frames_;
};

/// The refusal of a program that ends before it has shown anything. `end` is such as "crashed".
BadInput dies_at_start(const std::string& name, const std::string& end, const std::string& words);

}  // namespace playproof
