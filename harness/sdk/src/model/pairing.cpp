#include "pairing.hpp"

#include <set>

#include <fmt/core.h>

#include "playproof/error.hpp"

#include "frames.hpp"
#include "names.hpp"

namespace playproof::gltf {
namespace {

/// Of more joints than this with one name, the first are taken to come in the same order.
constexpr std::size_t most_namesakes = 256;
/// Two bones that hang from one joint, and are this close in direction, are in the same place.
constexpr double same_place_degrees = 15;

std::vector<bool> skeleton_of(const Part& part) {
  std::vector<bool> within(part.nodes.size());
  for (std::size_t i = 0; i < within.size(); ++i) {
    within[i] = part.nodes[i].in_skin || (part.parent_of(i) >= 0 && within[part.parent_of(i)]);
  }
  return within;
}

void mark_ancestors(const Part& part, std::size_t joint, std::vector<bool>& marks) {
  for (int i = part.parent_of(joint); i >= 0 && !marks[i]; i = part.parent_of(i)) {
    marks[i] = true;
  }
}

/// The nearest ancestor that passes, or -1.
template <class Test>
int first_above(const Part& part, std::size_t joint, Test test) {
  int above = part.parent_of(joint);
  while (above >= 0 && !test(above)) {
    above = part.parent_of(above);
  }
  return above;
}

std::vector<bool> above_namesakes(const Part& part) {
  std::vector<bool> above(part.nodes.size());
  std::set<std::string> names;
  for (std::size_t joint = 0; joint < above.size(); ++joint) {
    const std::string& name = part.nodes[joint].name;
    if (!name.empty() && !names.insert(name).second && !part.model.joints[joint].has_mesh) {
      const int found =
          first_above(part, joint, [&](int each) { return part.nodes[each].name == name; });
      if (found >= 0) {
        above[found] = true;
      }
    }
  }
  return above;
}

std::string parents_bare_name(const Part& part, std::size_t joint) {
  const int parent = part.parent_of(joint);
  return parent < 0 ? "" : bare_name(part.nodes[parent].name);
}

bool holds_only_mesh(const Part& part, std::size_t joint) {
  return part.model.joints[joint].has_mesh && !part.nodes[joint].in_skin;
}

std::string place_words(const Part& part, int joint) {
  return joint < 0 ? "none that both have" : fmt::format("\"{}\"", part.name_of(joint));
}

}  // namespace

bool is_steady(const Model::Track& track, const JointPose& rest) {
  constexpr double slack = 1e-4;
  const bool has_slopes = track.curve == Model::Track::Curve::cubic;
  const Vec3 usual = track.part == TrackPart::shift ? rest.shift : rest.scale;
  for (std::size_t i = 0; i < track.values.size(); ++i) {
    const Quaternion value = track.values[i];
    const Vec3 vector{value.x, value.y, value.z};
    bool holds = distance(vector, usual) <= slack * (1 + length(usual));
    if (has_slopes && i % 3 != 1) {
      holds = length(vector) <= slack;
    } else if (track.part == TrackPart::turn) {
      holds = turn_between(normalized(value), rest.turn) <= 10 * slack;
    }
    if (!holds) {
      return false;
    }
  }
  return true;
}

Pairing::Pairing(const Part& other, const Part& character)
    : other_(other),
      character_(character),
      other_has_skin_(other.has_skin()),
      character_has_skin_(character.has_skin()),
      roles_(other.nodes.size()),
      partners_(roles_.size()),
      moving_(roles_.size()),
      keyed_(roles_.size()),
      leads_(roles_.size()),
      in_skeleton_(skeleton_of(other)),
      has_namesake_below_(above_namesakes(other)),
      partner_has_namesake_below_(above_namesakes(character)),
      taken_(character.nodes.size()),
      partner_leads_(taken_.size()),
      partner_in_skeleton_(skeleton_of(character)) {
  survey();
  // What a skin or a clip uses has the first choice.
  for (const bool first : {true, false}) {
    for (std::size_t joint = 0; joint < roles_.size(); ++joint) {
      if (first == (other.nodes[joint].in_skin || (keyed_[joint] && !other_has_skin_))) {
        pair_by_name(joint, Role::bone);
      }
    }
  }
  pair_armatures();
  for (std::size_t joint = 0; joint < roles_.size(); ++joint) {
    if (!partners_[joint] && !leads_[joint]) {
      pair_by_name(joint, Role::object);
    }
  }
  check_most_bones_are_paired();
  check_tree();
}

void Pairing::survey() {
  for (const Model::Clip& clip : other_.model.clips) {
    for (const Model::Track& track : clip.tracks) {
      if (track.part != TrackPart::weight) {
        keyed_[track.joint] = true;
        mark_ancestors(other_, track.joint, keyed_);
        moving_[track.joint] |=
            is_steady(track, other_.model.joints[track.joint].rest) ? 0 : bit_of(track.part);
      }
    }
  }
  std::set<std::string> names;
  for (const Part::Node& node : other_.nodes) {
    names.insert(node.name);
  }
  for (const Part::Node& node : character_.nodes) {
    free_[bare_name(node.name)].push_back(reserved_.size());
    reserved_.push_back(names.contains(node.name));
  }
}

void Pairing::pair(std::size_t joint, std::size_t partner, Role role) {
  roles_[joint] = role;
  partners_[joint] = partner;
  taken_[partner] = true;
  std::erase(free_[bare_name(character_.nodes[partner].name)], partner);
  mark_ancestors(other_, joint, leads_);
  mark_ancestors(character_, partner, partner_leads_);
}

int Pairing::paired_above(std::size_t joint) const {
  return first_above(other_, joint, [&](int above) { return partners_[above].has_value(); });
}

int Pairing::bone_above(std::size_t joint) const {
  return first_above(other_, joint, [&](int above) { return roles_[above] == Role::bone; });
}

int Pairing::armature_of(std::size_t joint) const {
  return first_above(other_, joint, [&](int above) {
    return !in_skeleton_[above] && roles_[above] != Role::bone;
  });
}

int Pairing::partners_armature(std::size_t joint) const {
  return first_above(character_, *partners_[joint],
                     [&](int above) { return !partner_in_skeleton_[above]; });
}

bool Pairing::may_be_bones(std::size_t joint, std::size_t partner) const {
  const bool is_mesh = holds_only_mesh(other_, joint);
  if (character_has_skin_) {
    // With no skin to tell, this is how an armature that is named as one of its bones is known.
    const bool is_armature =
        other_has_skin_ ? !in_skeleton_[joint]
                        : has_namesake_below_[joint] && !partner_has_namesake_below_[partner];
    return partner_in_skeleton_[partner] && !is_mesh && !is_armature &&
           !holds_only_mesh(character_, partner);
  }
  // With no skin, the nodes that hold the meshes are the bones.
  const bool is_top = character_.parent_of(partner) < 0;
  return (keyed_[joint] || other_.nodes[joint].in_skin || (!is_mesh && !is_top)) &&
         (!is_mesh || character_.model.joints[partner].has_mesh);
}

/// A mesh that keeps still is known by its shape, since many are called "Cube".
bool Pairing::may_be_objects(std::size_t joint, std::size_t partner) const {
  return !other_.nodes[joint].in_skin && !character_.nodes[partner].in_skin &&
         !partner_leads_[partner] && hang_alike(joint, partner) &&
         (!holds_only_mesh(other_, joint) ||
          (keyed_[joint] && character_.model.joints[partner].has_mesh));
}

bool Pairing::hang_alike(std::size_t joint, std::size_t partner) const {
  const int above = paired_above(joint);
  return first_above(character_, partner, [&](int each) { return taken_[each]; }) ==
         (above < 0 ? -1 : static_cast<int>(*partners_[above]));
}

/// Each kind of evidence outweighs all that come after it.
double Pairing::likeness(std::size_t joint, std::size_t partner) const {
  const auto worth = [](bool holds, double weight) { return holds ? weight : 0; };
  const JointPose& own = other_.model.joints[joint].rest;
  const JointPose& theirs = character_.model.joints[partner].rest;
  return worth(other_.nodes[joint].name == character_.nodes[partner].name, 160) +
         worth(hang_alike(joint, partner), 80) +
         worth(parents_bare_name(other_, joint) == parents_bare_name(character_, partner), 40) +
         worth(character_.nodes[partner].in_skin, 20) - angle_between(own.shift, theirs.shift) -
         turn_between(own.turn, theirs.turn) / 10;
}

void Pairing::pair_by_name(std::size_t joint, Role role) {
  const std::string& name = other_.nodes[joint].name;
  const std::vector<std::size_t>& namesakes = free_[bare_name(name)];
  std::optional<std::size_t> best;
  double most = 0;
  for (const std::size_t each :
       std::span(namesakes).first(std::min(namesakes.size(), most_namesakes))) {
    const bool fits = role == Role::bone ? may_be_bones(joint, each) : may_be_objects(joint, each);
    // One with no name is known by its place in the tree, and only if a skin or a clip uses it.
    const bool is_known =
        name.empty() ? (keyed_[joint] || other_.nodes[joint].in_skin) && hang_alike(joint, each)
                     : !reserved_[each] || character_.nodes[each].name == name;
    if (fits && is_known) {
      // Namesakes that are equally like it are taken in their order.
      if (const double like = likeness(joint, each); !best || like > most + 1e-3) {
        best = each;
        most = like;
      }
    }
  }
  if (best) {
    pair(joint, *best, role);
  }
}

/// Their names say nothing: the next import into a scene is "Armature.001".
void Pairing::pair_armatures() {
  for (std::size_t joint = 0; joint < roles_.size(); ++joint) {
    if (roles_[joint] == Role::bone && bone_above(joint) < 0) {
      const int own = armature_of(joint);
      const int theirs = partners_armature(joint);
      if (own >= 0 && theirs >= 0 && !partners_[own] && !taken_[theirs]) {
        pair(own, theirs, Role::armature);
      }
    }
  }
}

void Pairing::check_tree() const {
  for (std::size_t joint = 0; joint < roles_.size(); ++joint) {
    const std::optional<std::size_t> partner = partners_[joint];
    if (!partner) {
      check_is_not_renamed(joint);
    } else if (!hang_alike(joint, *partner)) {
      const int theirs = first_above(character_, *partner, [&](int each) { return taken_[each]; });
      throw BadInput(fmt::format(
          "its skeleton is not the character's: its joint \"{}\" hangs from {}, and the "
          "character's from {}",
          other_.name_of(joint), place_words(other_, paired_above(joint)),
          place_words(character_, theirs)));
    }
  }
}

void Pairing::check_is_not_renamed(std::size_t joint) const {
  const int parent = other_.parent_of(joint);
  if (!moves(joint) || holds_only_mesh(other_, joint) || parent < 0 ||
      roles_[parent] != Role::bone) {
    return;
  }
  const Vec3 shift = other_.model.joints[joint].rest.shift;
  for (std::size_t rival = *partners_[parent] + 1; rival < taken_.size(); ++rival) {
    const Model::Joint& theirs = character_.model.joints[rival];
    const bool is_used = character_has_skin_ ? character_.nodes[rival].in_skin : theirs.has_mesh;
    if (!taken_[rival] && is_used && theirs.parent == static_cast<int>(*partners_[parent]) &&
        partner_leads_[rival] == leads_[joint] &&
        (length(shift) > 0) == (length(theirs.rest.shift) > 0) &&
        angle_between(shift, theirs.rest.shift) < radians(same_place_degrees)) {
      throw BadInput(fmt::format(
          R"(its clips move "{}" where the character has "{}": give that bone one name in both)",
          other_.name_of(joint), theirs.name));
    }
  }
}

void Pairing::check_most_bones_are_paired() const {
  const auto paired = std::ranges::count(roles_, Role::bone);
  const auto bones = std::ranges::count(character_.nodes, true, &Part::Node::in_skin);
  std::vector<std::size_t> strangers;
  for (std::size_t joint = 0; joint < roles_.size(); ++joint) {
    if (!partners_[joint] && !leads_[joint] && moves(joint)) {
      strangers.push_back(joint);
    }
  }
  if (paired > 0 && paired < std::ssize(strangers) && 2 * paired < bones) {
    throw BadInput(fmt::format(
        "its skeleton is not the character's: they share {} of its {} bones, and the character has "
        "none called \"{}\"",
        paired, paired + std::ssize(strangers), other_.name_of(strangers.front())));
  }
}

}  // namespace playproof::gltf
