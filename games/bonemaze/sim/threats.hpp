#pragma once

#include "sim/lookup.hpp"

// Enemies' attacks, from the shape on the floor to the blow.
namespace bonemaze {

bool covers(const Area& area, Vec2 point);

/// Fixes the enemy's aim, lays its move's shapes on the floor and begins the wind-up.
void announce(const Tuning& tuning, State& state, Enemy& enemy);

/// Takes back whatever the enemy has announced and not yet landed.
void withdraw_threats(State& state, const Enemy& enemy);

/// Ages every threat by a tick, and lands those that are due.
void advance_threats(const Tuning& tuning, State& state);

/// The age at which a threat that strikes all at once does so: the middle of the strike.
inline int landing_age(const Threat& threat) {
  return threat.windup + (threat.strike + 1) / 2;
}

inline bool travels(const MoveFigures& move) {
  return move.delivery == Delivery::shot || move.delivery == Delivery::rush;
}

/// How far along its lane a shot or rush has come.
inline double front_of(const Threat& threat) {
  return threat.area.reach * pp::progress(threat.age, threat.windup, threat.windup + threat.strike);
}

}  // namespace bonemaze
