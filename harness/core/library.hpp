#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "playproof/game.hpp"

#include "core/heartbeat.hpp"

namespace playproof {

struct Inspection;

/// A game that was built into this program.
struct GameEntry {
  Game game;
  /// The program beside this one that holds its unit tests; empty if it has none.
  std::string test_program;
  /// Null unless it is seen through debug information, or has conditions in its settings.
  std::shared_ptr<Inspection> inspection;
};

/// The games of a program, and all that playing them needs from outside. On a desktop it is a
/// Project; a host with no files serves the stages from wherever it has them.
class Library {
 public:
  Library(std::vector<GameEntry> games, const Heartbeat& beat)
      : games_(std::move(games)), heartbeat_(&beat) {}
  Library(const Library&) = default;
  Library& operator=(const Library&) = default;
  virtual ~Library() = default;

  std::span<const GameEntry> games() const { return games_; }
  /// Throws BadInput with the nearest valid name.
  const GameEntry& entry(std::string_view name) const;
  const Game& game(std::string_view name) const { return entry(name).game; }
  void beat() const { (*heartbeat_)(); }

  /// What ends the signature of the exception that has just been caught; empty if that is not
  /// known.
  virtual std::string thrower() const { return ""; }

  /// A game's own stage files, in order, each with a name of its own. Throws BadInput.
  virtual const std::vector<StageSource>& stage_files(const Game& game) const = 0;
  /// Where those are, for messages.
  virtual std::string stages_place(const Game& game) const = 0;
  /// The stage file that `word` means when seen from `folder`, without its text; nothing if the
  /// word is not meant as a file. One of the game's own has only its name.
  virtual std::optional<StageSource> stage_file_named(const Game& game, std::string_view word,
                                                      const std::string& folder) const = 0;
  /// Throws BadInput.
  virtual std::string read_stage(const std::string& file) const = 0;

  /// Null stands for none.
  virtual std::shared_ptr<const Assets> assets(const Game& /*game*/) const { return nullptr; }

 protected:
  void replace_games(std::vector<GameEntry> games) { games_ = std::move(games); }

 private:
  std::vector<GameEntry> games_;
  const Heartbeat* heartbeat_;
};

}  // namespace playproof
