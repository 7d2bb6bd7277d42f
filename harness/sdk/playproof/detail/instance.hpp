#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "playproof/checks.hpp"
#include "playproof/detail/fields.hpp"
#include "playproof/input.hpp"
#include "playproof/page.hpp"
#include "playproof/search.hpp"
#include "playproof/sound.hpp"
#include "playproof/view.hpp"

namespace playproof {

class Assets;
class DrawList;
class ProgramView;
class Variables;
namespace detail {
class Rewinding;
}  // namespace detail

/// A state to come back to. What is `shared` has parts in common with other states.
struct SavedState {
  std::vector<std::byte> bytes;
  std::shared_ptr<const void> shared;
};

/// One running copy of a game: a World and its current State.
class Instance {
 public:
  Instance() = default;
  Instance(const Instance&) = delete;
  Instance& operator=(const Instance&) = delete;
  virtual ~Instance() = default;

  /// The game as it launches, on its title or attract mode.
  virtual void init(std::uint32_t seed) = 0;
  /// The first round of this seed, at its first tick.
  virtual void start(std::uint32_t seed) = 0;
  virtual void step(const Input& input) = 0;
  /// Notes the state as the "before" that invariants and sound compare the next step with.
  virtual void remember() = 0;

  /// The bytes are opaque, and may hold padding or pointers: compare `fields`, never these.
  virtual std::size_t saved_size() const = 0;
  virtual void save(std::span<std::byte> bytes) const = 0;
  virtual void load(std::span<const std::byte> bytes) = 0;

  /// These also serve a game whose state has no fixed size. Its `saved_size` is only a guess at
  /// what each costs, and 0 if going back means playing again from the start.
  virtual void keep(SavedState& state) const {
    state.bytes.resize(saved_size());
    save(state.bytes);
  }
  virtual void restore(const SavedState& state) { load(state.bytes); }
  /// What the shared parts of all living states take.
  virtual std::size_t shared_bytes() const { return 0; }
  /// How states are kept, if the game does not do that itself.
  virtual std::string way_of_keeping() const { return ""; }
  /// What the game has been seen to use that no saved state holds, such as "reads a clock".
  virtual std::string unsaved_things() const { return ""; }

  /// Valid until the state next changes.
  virtual Field fields() const = 0;
  /// What a search tells states apart by. It may be more than a verdict could rest on.
  virtual Field observed() const { return fields(); }
  /// Throws BadInput for a path or value that does not fit.
  virtual void set(std::string_view path, std::string_view value) = 0;

  virtual void draw(const View& view, DrawList& list) const = 0;
  /// Draws nothing unless the state is just one step on from `remember`.
  virtual void draw_tick_before(const View& /*view*/, DrawList& /*list*/) const {}
  /// The cues for the step since `remember`.
  virtual void sound(Cues& cues) const = 0;

  /// Takes in the `progress` of another state. False if the game does not say how.
  virtual bool merge_progress(const SavedState& /*other*/) { return false; }
  virtual std::vector<AcceptanceFigure> acceptance() const { return {}; }

  virtual const BoundChecks& checks() const = 0;
  virtual const BoundSearch& search() const = 0;

  /// Null unless it is a game's own executable.
  virtual const ProgramView* program() const { return nullptr; }

  /// Null for a game that is a value.
  virtual detail::Rewinding* rewinding() { return nullptr; }
  /// Null unless it is seen through debug information.
  const Variables* variables() const { return variables_; }
  void use_variables(const Variables* all) { variables_ = all; }

  /// What `draw` lends to its list.
  virtual void use_assets(std::shared_ptr<const Assets> files) { assets_ = std::move(files); }

 protected:
  void lend_assets(DrawList& list) const;

 private:
  std::shared_ptr<const Assets> assets_;
  const Variables* variables_ = nullptr;
};

}  // namespace playproof
