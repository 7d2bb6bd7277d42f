#pragma once

#include "playproof/search_moves.hpp"

#include "checks/terrain.hpp"

namespace guardians {

/// What a player might do next with the beast under control. Restart is never among it.
class Offer {
 public:
  Offer(const World& world, const Terrain& terrain, const State& state, pp::Moves& moves);

  void run();

 private:
  using Event = pp::Event;
  using Key = pp::Key;
  using Keys = pp::Keys;

  /// Long enough for a beast to come to a stop.
  static constexpr int switch_ticks = ticks_in(run_up_seconds) + 2;

  static constexpr Keys across(int way) {
    return way == 0 ? Keys{} : Keys{way < 0 ? Key::left : Key::right};
  }
  static constexpr Keys along(int way) {
    return way == 0 ? Keys{} : Keys{way < 0 ? Key::up : Key::down};
  }

  bool has(int dx, int dy, unsigned flags) const;
  bool minds_a_prowler() const;
  int look_ticks() const;
  void hold(Keys keys, double tiles = 1.5) const;
  bool is_against_rock(int way) const;
  bool is_worth_leaving() const;
  void offer_switches() const;

  // Haetae and the fox.
  void leap(int way, std::vector<pp::MoveEvent> presses) const;
  static std::vector<pp::MoveEvent> tap(Key key, int tick);
  bool is_near_a_stone(double tiles) const;
  void offer_on_foot() const;
  void offer_approach() const;
  void jump(int way) const;
  void dash(int way) const;
  void offer_in_the_air() const;
  void offer_longest_leaps(int way) const;

  // The magpie.
  bool is_by_a_column() const;
  void offer_flight() const;
  void offer_diagonals(int way, bool by_orb) const;
  void offer_orb() const;
  bool is_worth_letting_go() const;

  const World* world_;
  const Stage* stage_;
  const Terrain* terrain_;
  const State* state_;
  pp::Moves* moves_;
  Who who_;
  const Beast* beast_;
  Tile tile_;
  double speed_ = 0;
};

}  // namespace guardians
