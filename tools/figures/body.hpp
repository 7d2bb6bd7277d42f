#pragma once

#include <map>

#include "playproof/rig.hpp"

#include "view/cast.hpp"

// The characters' shapes, at a scale of 1. Each stands on the origin and faces +z.
namespace bonemaze {

struct Body {
  /// A joint's mesh follows another joint more and more, from one height in its frame to another.
  struct Seam {
    std::string other;
    double from = 0;
    double to = 0;
  };

  pp::Rig rig;
  std::map<std::string, Seam> seams;

  /// With a knee.
  void add_leg(const std::string& name, const Transform& hip, const Mesh& leg);
};

/// The pieces of a figure on two legs. Limbs hang down from their origins, and the rest stand up.
struct Biped {
  double leg_length = 0.4;
  double chest_height = 0.44;
  double shoulder = 0.3;
  Mesh hips;
  Mesh chest;
  Mesh head;
  Mesh arm;
  Mesh leg;
  Color hand = bone_color;
};

Body assemble(const Biped& parts);

Mesh limb_mesh(Color color, double thickness);
Mesh booted_leg(Color color, Color boot, double thickness);
Mesh robe_mesh(Color cloth, Color hem, double radius);
Mesh cape_mesh(Color cloth, double width);
Mesh hood_mesh(Color cloth);
/// A bare skeleton, for an enemy to dress.
Biped skeleton(Color eyes);

Body body_of(HeroKind kind);
Body body_of(EnemyKind kind);
/// An elite or a boss.
Body lord_body(EnemyKind kind);
Body merchant_body();

}  // namespace bonemaze
