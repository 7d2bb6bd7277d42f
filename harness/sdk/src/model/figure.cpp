#include "playproof/figure.hpp"

#include "playproof/detail/model_surface.hpp"
#include "playproof/error.hpp"
#include "playproof/words.hpp"

namespace playproof {

const Model::Clip* Figure::clip_named(std::string_view name) {
  const Model::Clip* clip = model_->find_clip(name);
  if (clip == nullptr) {
    lacks_.push_back({"clip-exists", model_->no_such_clip(name)});
  }
  return clip;
}

std::optional<std::size_t> Figure::joint_named(std::string_view name) {
  const std::optional<std::size_t> joint = model_->find_joint(name);
  if (!joint) {
    lacks_.push_back({"joint-exists", model_->no_such_joint(name)});
  }
  return joint;
}

Figure& Figure::lay(const Model::Clip& clip, double seconds, Mix mix) {
  model_->overlay(pose_, clip, seconds, clamp01(mix.weight),
                  mix.below.empty() ? std::nullopt : joint_named(mix.below));
  last_ = {&clip, seconds};
  return *this;
}

Figure& Figure::play(std::string_view clip, double seconds, Mix mix) {
  const Model::Clip* found = clip_named(clip);
  return found == nullptr ? *this : lay(*found, seconds, mix);
}

Figure& Figure::loop(std::string_view clip, double seconds, Mix mix) {
  const Model::Clip* found = clip_named(clip);
  if (found == nullptr) {
    return *this;
  }
  const double laps = found->seconds > 0 ? std::floor(seconds / found->seconds) : 0;
  return lay(*found, seconds - laps * found->seconds, mix);
}

Figure& Figure::fit(std::string_view clip, double share, Mix mix) {
  const Model::Clip* found = clip_named(clip);
  return found == nullptr ? *this : lay(*found, share * found->seconds, mix);
}

Figure& Figure::swing(std::string_view clip, std::string_view joint, double share, Interval fast,
                      Mix mix) {
  const Model::Clip* found = clip_named(clip);
  const std::optional<std::size_t> striker = joint_named(joint);
  if (found == nullptr || !striker) {
    return *this;
  }
  const Interval window =
      model_->fast_window(*found, *striker).value_or(Interval{0, found->seconds});
  share = clamp01(share);
  double seconds = window.from;
  if (share < fast.from) {
    seconds = window.from * share / fast.from;
  } else if (share > fast.to) {
    seconds = lerp(window.to, found->seconds, progress(share, fast.to, 1));
  } else if (fast.to > fast.from) {
    seconds = lerp(window.from, window.to, progress(share, fast.from, fast.to));
  }
  return lay(*found, seconds, mix).strikes_with(joint);
}

Figure& Figure::morph(std::string_view shape, double weight) {
  std::vector<std::string> others;
  bool found = false;
  for (std::size_t joint = 0; joint < pose_.size(); ++joint) {
    const std::vector<std::string>& shapes = model_->joints[joint].shapes;
    const bool has_it = std::ranges::count(shapes, shape) > 0;
    for (std::size_t i = 0; i < shapes.size(); ++i) {
      if (has_it ? shapes[i] == shape : same_name(shapes[i], shape)) {
        pose_[joint].weights.resize(shapes.size());
        pose_[joint].weights[i] = weight;
        found = true;
      } else if (!found) {
        others.push_back(shapes[i]);
      }
    }
  }
  if (!found) {
    lacks_.push_back({"shape-exists", unknown_name("shape", shape, others)});
  }
  return *this;
}

Figure& Figure::strikes_with(std::string_view joint) {
  attack_ = {last_.clip, last_.seconds, joint_named(joint)};
  return *this;
}

Figure& Figure::holds(std::string_view label, std::string_view joint) {
  if (const std::optional<std::size_t> holder = joint_named(joint)) {
    props_.push_back({std::string(label), *holder});
  }
  return *this;
}

Transform Figure::grip(std::string_view joint) const {
  const std::optional<std::size_t> holder = model_->find_joint(joint);
  const Transform frame = holder ? model_->frames(pose_, place)[*holder] : place;
  return {normalized(frame.x_axis), normalized(frame.y_axis), normalized(frame.z_axis),
          frame.origin};
}

void DrawList::figure(const Figure& posed, const Material& material) {
  const int scene = scene_index();
  const Model& drawn = posed.model();
  if (drawn.joints.empty()) {
    return;
  }
  note_pose(posed.place);
  const Transform place = as_drawn(posed.place, material);
  const std::vector<Transform> frames = drawn.frames(posed.pose(), place);
  for (const std::shared_ptr<const ModelSurface>& surface : drawn.surfaces_in(posed.pose())) {
    drawing_.operations.push_back(
        {setting_, Drawing::Solid{{}, place, material, scene, surface, surface->palette(frames)}});
  }
  drawing_.figures.push_back(
      {std::make_shared<const Figure>(posed), setting_.label, drawing_.labels.size()});
}

void DrawList::figure(std::string_view name, const Figure& posed, const Material& material) {
  const Scope item = label(name);
  figure(posed, material);
}

}  // namespace playproof
