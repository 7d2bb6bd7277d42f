#pragma once

#include <string>
#include <vector>

#include "playproof/draw_list.hpp"
#include "playproof/model.hpp"

namespace playproof {

class Instance;

/// How a clip is laid over those before it.
struct Mix {
  double weight = 1;
  /// Only this joint and those under it: an attack over a run.
  std::string_view below;
};

/// A model at one moment. The animation rules judge each figure that is drawn.
///
///     Figure knight(list.model("knight"), place);
///     knight.loop("idle", seconds).swing("attack", "hand", share_done, {0.35, 0.55});
///     list.figure("knight", knight.holds("sword", "hand"));
///     const auto item = list.label("sword");
///     list.mesh(sword, knight.grip("hand"));
class Figure {
 public:
  /// What the game says of a figure, for the rules.
  struct Claims {
    /// Tells apart the figures of one name, from one tick to the next, where their places do not.
    std::int64_t id = 0;
    /// The height of the floor under it; nothing if it may be below ground.
    std::optional<double> floor;
    /// Its swing does damage on this tick.
    bool lands_blow = false;
    /// The game means it to jump to a new pose on this tick.
    bool cuts = false;
    bool may_show_bind_pose = false;
  };
  struct Prop {
    std::string label;
    std::size_t joint = 0;
  };
  /// The last clip that was played.
  struct Moment {
    const Model::Clip* clip = nullptr;
    double seconds = 0;
    /// The joint that strikes, if that is known.
    std::optional<std::size_t> joint;
  };

  /// The model must outlive the frame. The floor is at first where `place` is.
  Figure(const Model& model, const Transform& at)
      : place(at), claims{.floor = at.origin.y}, model_(&model), pose_(model.at_rest()) {}

  // Each clip moves the joints for which it has keys. One that is missing breaks `clip-exists`.

  /// It holds still after its end.
  Figure& play(std::string_view clip, double seconds, Mix mix = {});
  Figure& loop(std::string_view clip, double seconds, Mix mix = {});
  /// Plays it from share 0 to 1, however long it is.
  Figure& fit(std::string_view clip, double share, Mix mix = {});
  /// The same, at such a pace that the joint's fast window fills the shares `fast`. By default,
  /// that window is all that plays.
  Figure& swing(std::string_view clip, std::string_view joint, double share, Interval fast = {0, 1},
                Mix mix = {});
  /// Gives this weight to each morph target, or shape key, of this name. If there is none, that
  /// breaks `shape-exists`.
  Figure& morph(std::string_view shape, double weight);
  /// Says that the clip just played is an attack, in which this joint strikes. `swing` does so too.
  Figure& strikes_with(std::string_view joint);
  /// Says that the next item with this label is in the grip of this joint, and runs along its +y.
  Figure& holds(std::string_view label, std::string_view joint);

  /// A joint's frame in the world, with axes of length 1, whatever unit the model was made in.
  Transform grip(std::string_view joint) const;

  const Model& model() const { return *model_; }
  const ModelPose& pose() const { return pose_; }
  /// For changing a joint by hand.
  ModelPose& pose() { return pose_; }
  const Moment& attack() const { return attack_; }
  const std::vector<Prop>& props() const { return props_; }
  /// The clips, joints and shapes that were named and are missing.
  const std::vector<Drawing::Breach>& lacks() const { return lacks_; }

  Transform place;
  Claims claims;

 private:
  const Model::Clip* clip_named(std::string_view name);
  std::optional<std::size_t> joint_named(std::string_view name);
  Figure& lay(const Model::Clip& clip, double seconds, Mix mix);

  const Model* model_;
  ModelPose pose_;
  Moment last_;
  Moment attack_;
  std::vector<Prop> props_;
  std::vector<Drawing::Breach> lacks_;
};

/// The animation rules that a frame breaks. `tick_before` is the same game's frame one tick
/// earlier.
std::vector<Drawing::Breach> animation_problems(const DrawList& frame,
                                                const DrawList& tick_before = DrawList());
/// The same, for a frame that `game` has just drawn.
std::vector<Drawing::Breach> animation_problems(const DrawList& frame, const Instance& game);

}  // namespace playproof
