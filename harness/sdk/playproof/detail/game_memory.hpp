#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "playproof/game.hpp"

// What a runner does for a foreign game that has no save and load.
namespace playproof::detail {

/// Whose code this thread is running.
enum class Running : std::uint8_t {
  harness,
  /// A game whose use of clocks, files and threads is noted.
  watched_game,
  /// The same, and what it allocates lies in the heap that images hold.
  game_with_own_heap,
  /// The constructors of shared libraries, of which some are the games'.
  loader,
};

extern constinit thread_local Running running;

class RunningScope {
 public:
  explicit RunningScope(Running now) : before_(std::exchange(running, now)) {}
  RunningScope(const RunningScope&) = delete;
  RunningScope& operator=(const RunningScope&) = delete;
  ~RunningScope() { running = before_; }

 private:
  Running before_;
};

/// Four bytes of a game's state that differ between two moments.
struct WordChange {
  std::uintptr_t place = 0;
  std::uint32_t before = 0;
  std::uint32_t after = 0;
};

/// Of two copies of the bytes that begin at `place`.
void add_word_changes(std::span<const std::byte> before, std::span<const std::byte> after,
                      std::uintptr_t place, std::vector<WordChange>& changes);

/// The globals and the heap of a process's games.
class GameMemory {
 public:
  using Image = std::shared_ptr<const void>;

  GameMemory() = default;
  GameMemory(const GameMemory&) = delete;
  GameMemory& operator=(const GameMemory&) = delete;
  virtual ~GameMemory() = default;

  /// Why there can be no images; empty if there can.
  virtual std::string obstacle() const = 0;
  /// Runs a game's test in a process of its own, unless it has passed before. Gives its answer, or
  /// how it died.
  virtual std::string try_apart(std::string_view game,
                                const std::function<std::string()>& test) = 0;
  /// A foreign game has just been defined. Gives its `escape` so far, which no other game shares.
  virtual std::string meet_game() = 0;

  /// Images are made and restored between these two. Giving it back undoes every change.
  virtual void borrow() = 0;
  virtual void give_back() = 0;
  virtual Image capture() = 0;
  /// For a game that has just begun: much has been written once, and most of it as in `earlier`.
  virtual Image capture_beginning(const Image& earlier) = 0;
  /// Gives how many pages that changed.
  virtual std::size_t restore(const Image& image) = 0;
  virtual std::size_t image_bytes() const = 0;
  virtual std::size_t bytes_between(const Image& one, const Image& other) const = 0;
  /// Their places are addresses.
  virtual void add_changes(const Image& before, const Image& after,
                           std::vector<WordChange>& changes) const = 0;
  virtual void write(std::uintptr_t address, std::uint32_t value) = 0;
  /// The games' globals, which can be read at any time.
  virtual std::vector<std::span<std::byte>> variables() const = 0;

  /// Whether all of this lies in those or in the games' heap, and so is sure to be there.
  virtual bool owns(std::span<const std::byte> bytes) const = 0;
  /// A game's system calls must be watched while its memory is borrowed. Returns whether they were.
  virtual bool watch_calls(bool watched) = 0;
  /// False while a game is being opened or begun.
  virtual void set_playing(bool playing) = 0;
  /// Puts what the C library remembers, such as the state of `rand`, as a new process has it.
  virtual void reset_c_library() = 0;
  /// As for Rewinding.
  virtual std::string escape() const = 0;

  /// As for Instance.
  virtual std::string unsaved_things() const = 0;
  /// A sign of life during a long replay.
  virtual void beat() const = 0;
};

/// Null unless a runner has set it.
extern GameMemory* game_memory;

/// Calls a game's `game()` so that what it makes on the heap is part of the game.
Game game_defined_by(Game (*define)());

}  // namespace playproof::detail
