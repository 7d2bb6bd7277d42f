#include "playproof/model.hpp"

#include "playproof/detail/model_surface.hpp"

namespace playproof {
namespace {

Quaternion value_at(const Model::Track& track, double seconds) {
  using Curve = Model::Track::Curve;
  const std::vector<double>& times = track.times;
  const auto value = [&](std::size_t key) {
    return track.values[track.curve == Curve::cubic ? 3 * key + 1 : key];
  };
  const auto next =
      static_cast<std::size_t>(std::ranges::upper_bound(times, seconds) - times.begin());
  if (next == 0 || next == times.size() || track.curve == Curve::step) {
    return value(next == 0 ? 0 : next - 1);
  }
  const double gap = times[next] - times[next - 1];
  const double t = (seconds - times[next - 1]) / gap;
  if (track.curve == Curve::cubic) {
    return value(next - 1) * (1 - smoothstep(t)) + value(next) * smoothstep(t) +
           track.values[3 * next - 1] * (gap * t * (t - 1) * (t - 1)) +
           track.values[3 * next] * (gap * t * t * (t - 1));
  }
  return track.part == Model::Track::Part::turn ? slerp(value(next - 1), value(next), t)
                                                : value(next - 1) * (1 - t) + value(next) * t;
}

Model::Box box_around(const Model::Surfaces& surfaces, std::span<const Transform> joint_frames) {
  std::optional<Model::Box> so_far;
  const auto add = [&](Vec3 p) {
    const auto [a, b] = so_far.value_or(Model::Box{p, p});
    so_far = Model::Box{{std::min(a.x, p.x), std::min(a.y, p.y), std::min(a.z, p.z)},
                        {std::max(b.x, p.x), std::max(b.y, p.y), std::max(b.z, p.z)}};
  };
  for (const std::shared_ptr<const ModelSurface>& surface : surfaces) {
    std::ranges::for_each(surface->bent(surface->palette(joint_frames)), add);
  }
  if (surfaces.empty()) {
    std::ranges::for_each(joint_frames, add, &Transform::origin);
  }
  return so_far.value_or(Model::Box());
}

}  // namespace

Transform JointPose::frame() const {
  Transform made = turn.frame().stretched(scale);
  made.origin = shift;
  return made;
}

ModelPose Model::at_rest() const {
  ModelPose pose(joints.size());
  std::ranges::transform(joints, pose.begin(), &Joint::rest);
  return pose;
}

void Model::overlay(ModelPose& pose, const Clip& clip, double seconds, double weight,
                    std::optional<std::size_t> below) const {
  std::vector<bool> moved(joints.size(), !below);
  for (std::size_t i = below.value_or(joints.size()); i < joints.size(); ++i) {
    moved[i] = i == below || (joints[i].parent >= 0 && moved[joints[i].parent]);
  }
  for (const Track& track : clip.tracks) {
    if (!moved[track.joint]) {
      continue;
    }
    const Quaternion value = value_at(track, seconds);
    JointPose& own = pose[track.joint];
    if (track.part == Track::Part::turn) {
      own.turn = weight >= 1 ? normalized(value) : slerp(own.turn, normalized(value), weight);
    } else if (track.part == Track::Part::weight) {
      own.weights.resize(joints[track.joint].shapes.size());
      own.weights[track.shape] = lerp(own.weights[track.shape], value.x, weight);
    } else {
      Vec3& part = track.part == Track::Part::shift ? own.shift : own.scale;
      part = lerp(part, Vec3{value.x, value.y, value.z}, weight);
    }
  }
}

std::vector<Transform> Model::frames(const ModelPose& pose, const Transform& place) const {
  const Transform top = place * base;
  std::vector<Transform> placed;
  placed.reserve(joints.size());
  for (const Joint& joint : joints) {
    placed.push_back((joint.parent < 0 ? top : placed[joint.parent]) * pose[placed.size()].frame());
  }
  return placed;
}

Model::Surfaces Model::surfaces_in(const ModelPose& pose) const {
  Surfaces shaped = surfaces;
  for (std::shared_ptr<const ModelSurface>& surface : shaped) {
    std::optional<ModelSurface> made;
    const std::vector<double>& weights = pose[surface->shaped_by].weights;
    for (std::size_t i = 0; i < std::min(surface->shapes.size(), weights.size()); ++i) {
      const double change = weights[i] - joints[surface->shaped_by].rest.weights[i];
      if (change != 0 && !surface->shapes[i].empty()) {
        if (!made) {
          made = {surface->vertices, surface->indices, surface->bindings, surface->look};
        }
        made->add_shape(surface->shapes[i], change);
      }
    }
    if (made) {
      made->measure();
      surface = std::make_shared<const ModelSurface>(std::move(*made));
    }
  }
  return shaped;
}

Model::Box Model::box_in(const ModelPose& pose, const Transform& place) const {
  return box_around(surfaces_in(pose), frames(pose, place));
}

Model::Box Model::box(std::span<const Transform> joint_frames) const {
  return box_around(surfaces, joint_frames);
}

}  // namespace playproof
