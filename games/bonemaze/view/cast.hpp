#pragma once

#include <string>
#include <vector>

#include "playproof/assets.hpp"

#include "view/shapes.hpp"

// The characters: the models that they need from assets/, and what each carries.
namespace bonemaze {

/// Its model stands on the origin and faces +z, so its right hand is toward -x.
struct Role {
  /// Of its model, and of its item in a picture.
  std::string name;
  /// Of all that follows, and of its stride.
  double scale = 1.2;
  /// At the joint "hand". It runs up +y from the grip, to its tip at `reach`.
  Mesh weapon;
  double reach = 0;
  /// At "left-hand" and "head".
  Mesh off_hand;
  Mesh crown;

  /// The joint whose speed times its attacks.
  const char* striker() const { return reach > 0 ? "hand" : "head"; }
};

const Role& role_of(HeroKind kind);
const Role& role_of(EnemyKind kind);
const Role& merchant_role();

/// "attack", "attack-2" and so on, for 0, 1 and so on.
std::string attack_clip(std::size_t index);
/// An enemy has an attack clip for each of these, in this order.
std::vector<Move> moves_of(EnemyKind kind);

std::vector<pp::AssetNeed> assets();

}  // namespace bonemaze
