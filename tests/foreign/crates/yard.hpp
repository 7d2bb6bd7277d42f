#pragma once

#include <memory>
#include <string>
#include <vector>

#include <box2d/box2d.h>

// A small Box2D game, which knows nothing of playproof: push a crate to the wall, and climb over.
struct Yard {
  static constexpr float exit_x = 18;

  /// In metres.
  explicit Yard(float wall_height);
  void update(bool left, bool right, bool jump);
  bool is_out() const { return hero->GetPosition().x > exit_x; }

  std::unique_ptr<b2World> world;
  b2Body* hero = nullptr;
  b2Body* crate = nullptr;
  std::vector<std::string> diary;
};
