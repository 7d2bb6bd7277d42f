#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "playproof/detail/field_type_of.hpp"
#include "playproof/game.hpp"

// For a game that was not written as a value: C code, globals, a heap. It is seen through a few
// named probes, which are all that its hash covers. Its memory is saved and restored for it.
namespace playproof {

/// One figure of a foreign game, as in `{"x", [] { return player.x; }}`, or one name, as in
/// `{"scene", [] { return scene->name; }}`. A search tells states apart by their probes.
struct Probe {
  template <class Read>
  Probe(std::string probe_name, Read reader)
      : name(std::move(probe_name)), kind(kind_of<decltype(reader())>()) {
    if constexpr (std::is_convertible_v<decltype(reader()), std::string_view>) {
      read_name = [reader] { return std::string(reader()); };
    } else {
      read = [reader] { return static_cast<double>(reader()); };
    }
  }

  std::string name;
  FieldType::Kind kind;
  /// One of these is set.
  std::function<double()> read;
  std::function<std::string()> read_name;

 private:
  template <class Value>
  static constexpr FieldType::Kind kind_of() {
    if constexpr (std::is_same_v<Value, bool>) {
      return FieldType::Kind::boolean;
    } else if constexpr (std::is_convertible_v<Value, std::string_view>) {
      return FieldType::Kind::enumeration;
    } else {
      return std::is_floating_point_v<Value> ? FieldType::Kind::real
                                             : FieldType::Kind::signed_integer;
    }
  }
};

/// What the probes read at one moment. Checks and goals get it in place of a State, and may read
/// the game's globals as well.
struct Probes {
  const std::vector<Probe>* probes = nullptr;
  std::vector<double> values;

  /// Throws BadInput with the nearest valid name.
  double operator[](std::string_view name) const;
  /// For a probe that is a name: `probes.is("scene", "title")`.
  bool is(std::string_view name, std::string_view value) const {
    return (*this)[name] == static_cast<double>(value_of_name(value));
  }
};

/// A variable of the game that a tape may `tune`: `{"gravity", gravity}`.
struct Tunable {
  template <class Value>
    requires std::is_arithmetic_v<Value>
  Tunable(std::string tunable_name, Value& tuned)
      : name(std::move(tunable_name)), type(&field_type_of<Value>()), variable(&tuned) {}

  std::string name;
  const FieldType* type;
  void* variable;
};

/// A frame that the game painted itself: four bytes a pixel (red, green, blue and one that is
/// ignored), the top row first.
struct PixelBuffer {
  int width = 0;
  int height = 0;
  const void* pixels = nullptr;
};

/// Draws a frame as large as fits the window, with hard pixels.
void draw_pixels(const PixelBuffer& frame, DrawList& list);

/// Each function acts on the game's one set of globals. The harness may hold several copies of the
/// game, and swaps them in and out.
struct ForeignGame {
  std::string name;
  int ticks_per_second = 60;
  Controls controls;

  /// Begins a new game.
  std::function<void(std::uint32_t seed)> init;
  std::function<void(const Input&)> step;
  /// Give all three or none. `save` must cover all that `step` changes, in at most this many bytes.
  std::size_t saved_size = 0;
  std::function<void(std::span<std::byte>)> save;
  std::function<void(std::span<const std::byte>)> load;
  /// With none, they are found among the game's variables.
  std::vector<Probe> probes;

  // The rest is optional.

  /// Use `draw_pixels` for a pixel buffer, or `DrawList::native` for the game's own GL calls.
  std::function<void(const View&, DrawList&)> draw;
  /// As for any game. `open_stage` sets up what `save` leaves out, and may throw BadInput.
  std::vector<std::string> stage_names;
  std::string stage_extension;
  std::function<void(const StageSource&)> open_stage;
  std::function<void(Checks<StageSource, Probes>&)> declare_checks;
  std::function<void(Search<StageSource, Probes>&)> declare_search;
  /// Each is set before and after `init`.
  std::vector<Tunable> tunables;
  /// The cues for one step.
  std::function<void(const Probes& before, const Probes& now, Cues&)> sound;
  /// With no `save`: go back only by playing again from `init`, and never by snapshots of memory.
  bool replay_only = false;
  std::vector<AssetNeed> assets;
};

/// Throws std::invalid_argument, naming it, if something that is not optional is missing.
Game make_foreign_game(const ForeignGame& foreign);

}  // namespace playproof
