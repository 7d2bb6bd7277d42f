#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "layers/compare/base.hpp"
#include "layers/compare/subject.hpp"

namespace playproof::compare {

/// All that differs in one sense at one tick.
struct TickDivergence {
  Sense sense = Sense::state;
  std::int64_t tick = 0;
  View view;
  std::vector<ItemDivergence> parts;
};
PLAYPROOF_FIELDS(TickDivergence, sense, tick, view, parts)

/// Plays a session of the changed build, and has the base do the same. The base lags behind, and
/// divergences are told only when it has caught up, in `settle`.
class Twin {
 public:
  Twin(MirrorProcess& mirror, const Shape& base_shape, Session& session, bool described,
       std::function<void(const TickDivergence&)> parted);

  // Each is false once the changed build has thrown, or the base has died. What is not `judged`
  // only keeps the base in step.
  /// Only an opening with no cheat can be judged.
  bool open(const std::string& opening, bool judged);
  bool step(bool judged);
  /// `step` in its two halves.
  bool step_state(bool judged);
  void listen();

  bool send(const Event& event);
  /// Returns how many ticks it was worth.
  std::int64_t draw(const View& view);
  /// `keep`, `restore` or `drop`.
  void bookmark(Order what, std::uint32_t index);
  /// From now on the base keeps its own state where it differs.
  void let_go() { codec::put(orders_, Order::let_go); }
  void photograph_both(const View& view, const fs::path& before, const fs::path& after);

  void settle();
  /// Whether the last drawing had GL calls of the game's own.
  bool has_drawn_natively() const;
  bool base_is_dead() const { return dead_; }
  /// Why the base would not open the set-up, if it would not.
  const std::string& refusal() const { return refusal_; }

 private:
  struct Question {
    Sense sense = Sense::state;
    bool judged = false;
    std::int64_t tick = 0;
    /// Of the record within the orders. A drawing's view lies just before its size.
    std::size_t offset = 0;
    std::size_t size = 0;
  };

  template <class... Operands>
  void order(Order what, const Operands&... operands) {
    codec::put(orders_, what);
    (codec::put(orders_, operands), ...);
  }
  void compare(Sense sense, bool judged, const View& view = {});
  bool is_alive() const { return !dead_ && !subject_.has_thrown(); }
  TickDivergence divergence_at(const Question& question) const;

  Session* session_;
  Subject subject_;
  MirrorProcess* mirror_;
  std::function<void(const TickDivergence&)> parted_;
  std::string orders_;
  std::vector<Question> questions_;
  bool dead_ = false;
  std::string refusal_;
};

}  // namespace playproof::compare
