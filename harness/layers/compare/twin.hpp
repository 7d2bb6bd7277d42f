#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "core/session.hpp"
#include "layers/compare/build_pair.hpp"
#include "layers/compare/item_divergence.hpp"

namespace playproof::compare {

/// All that differs in one sense at one tick.
struct TickDivergence {
  Sense sense = Sense::state;
  std::int64_t tick = 0;
  View view;
  std::vector<ItemDivergence> parts;
  /// The builds have parted earlier, and this may only come of that.
  bool is_sequel = false;
};

/// Plays a session of the changed build, and has the base do the same. The base may lag behind, and
/// divergences are then told only when it has caught up, in `settle`.
class Twin {
 public:
  using Listener = std::function<void(const TickDivergence&)>;

  Twin() = default;
  Twin(const Twin&) = delete;
  Twin& operator=(const Twin&) = delete;
  virtual ~Twin() = default;

  // Each is false once the changed build has thrown, or the base has died. What is not `judged`
  // only keeps the base in step.
  /// Only an opening with no cheat is sure to be judged.
  virtual bool open(const std::string& opening, bool judged) = 0;
  virtual bool step(bool judged) = 0;
  /// `step` in its two halves.
  virtual bool step_state(bool judged) = 0;
  virtual void listen() = 0;
  virtual bool send(const Event& event) = 0;
  /// Returns how many ticks it was worth.
  virtual std::int64_t draw(const View& view) = 0;
  /// `keep`, `restore` or `drop`.
  virtual void bookmark(Order what, std::uint32_t index) = 0;
  /// From now on the base keeps its own state where it differs.
  virtual void let_go() {}
  virtual void photograph_both(const View& view, const fs::path& before, const fs::path& after) = 0;
  virtual void settle() {}

  /// Whether the last drawing had GL calls of the game's own.
  virtual bool has_drawn_natively() const { return false; }
  virtual bool base_is_dead() const { return false; }
  /// Why the base would not open the set-up, if it would not.
  virtual std::string refusal() const { return ""; }
};

/// The base is another runner.
std::unique_ptr<Twin> mirrored_twin(MirrorProcess& mirror, const Shape& base_shape,
                                    Session& session, bool described, Twin::Listener parted);
/// Both are programs, which this process plays.
std::unique_ptr<Twin> program_twin(const BuildPair& builds, Session& session, bool described,
                                   Twin::Listener parted);

inline std::unique_ptr<Twin> twin_for(const BuildPair& builds, MirrorProcess& mirror,
                                      Session& session, bool described, Twin::Listener parted) {
  if (builds.game.is_program) {
    return program_twin(builds, session, described, std::move(parted));
  }
  return mirrored_twin(mirror, builds.before.shape, session, described, std::move(parted));
}

}  // namespace playproof::compare
