#include "playproof/words.hpp"

#include "document.hpp"

namespace playproof::gltf {
namespace {

using Track = Model::Track;

Track::Curve curve_named(const std::string& name) {
  const std::array<std::string, 3> names{"STEP", "LINEAR", "CUBICSPLINE"};
  const auto* const found = std::ranges::find(names, name);
  if (found == names.end()) {
    throw BadInput(unknown_name("interpolation", name, names));
  }
  return static_cast<Track::Curve>(found - names.begin());
}

Track::Part part_named(const std::string& path) {
  const std::array<std::string, 4> paths{"translation", "rotation", "scale", "weights"};
  const auto* const found = std::ranges::find(paths, path);
  if (found == paths.end()) {
    throw BadInput(unknown_name("animated property", path, paths));
  }
  return static_cast<Track::Part>(found - paths.begin());
}

/// `each` is how many of them one key has, besides its slopes.
Numbers values_of(NumberReader& numbers, int accessor, const Track& track, std::size_t width,
                  std::size_t each) {
  Numbers values = numbers.read(accessor, "a clip's values", {width});
  if (values.count != each * track.times.size() * (track.curve == Track::Curve::cubic ? 3 : 1)) {
    throw BadInput(
        fmt::format("a clip has {} times for {} values", track.times.size(), values.count));
  }
  return values;
}

void add_movement(NumberReader& numbers, int accessor, Track track, Model::Clip& clip) {
  const std::size_t width = track.part == Track::Part::turn ? 4 : 3;
  const Numbers values = values_of(numbers, accessor, track, width, 1);
  for (std::size_t i = 0; i < values.count; ++i) {
    const Quaternion value{values[i][0], values[i][1], values[i][2], values[i].back()};
    const bool is_unit = width == 4 && track.curve != Track::Curve::cubic;
    track.values.push_back(is_unit ? normalized(value) : value);
  }
  clip.tracks.push_back(std::move(track));
}

/// A file has the weights of all a mesh's shapes in one channel.
void add_weights(NumberReader& numbers, int accessor, const Track& keys, std::size_t shapes,
                 Model::Clip& clip) {
  const Numbers values = values_of(numbers, accessor, keys, 1, shapes);
  numbers.spend(4 * values.count);
  for (std::size_t shape = 0; shape < shapes; ++shape) {
    Track& track = clip.tracks.emplace_back(keys);
    track.shape = shape;
    for (std::size_t i = shape; i < values.count; i += shapes) {
      track.values.push_back({.x = values.all[i]});
    }
  }
}

/// As Blender does with the frames before its first.
void slide_out_of_negative_time(Model::Clip& clip) {
  double start = 0;
  for (const Track& track : clip.tracks) {
    start = std::min(start, track.times.front());
  }
  for (Track& track : clip.tracks) {
    for (double& time : track.times) {
      time -= start;
    }
    clip.seconds = std::max(clip.seconds, track.times.back());
  }
}

/// Nothing if it is wholly for another scene.
std::optional<Model::Clip> clip_of(NumberReader& numbers, const tinygltf::Animation& animation,
                                   const JointMap& joints, const Model& model) {
  Model::Clip clip{.name = animation.name};
  bool is_elsewhere = false;
  for (const tinygltf::AnimationChannel& channel : animation.channels) {
    const auto& sampler = item_of(animation.samplers, channel.sampler, "animation sampler");
    std::vector<double> times = numbers.read(sampler.input, "a clip's times", {1}).all;
    if (times.empty() || !std::ranges::is_sorted(times)) {
      throw BadInput("a clip's times are missing or out of order");
    }
    clip.seconds = std::max(clip.seconds, times.back());
    if (channel.target_node < 0) {
      continue;
    }
    const std::optional<std::size_t> joint = item_of(joints, channel.target_node, "node");
    if (!joint) {
      is_elsewhere = true;
      continue;
    }
    Track track{*joint, part_named(channel.target_path), curve_named(sampler.interpolation),
                std::move(times)};
    if (track.part != Track::Part::weight) {
      add_movement(numbers, sampler.output, std::move(track), clip);
    } else if (const std::size_t shapes = model.joints[*joint].shapes.size(); shapes > 0) {
      add_weights(numbers, sampler.output, track, shapes, clip);
    }
  }
  slide_out_of_negative_time(clip);
  return is_elsewhere && clip.tracks.empty() ? std::nullopt : std::optional(std::move(clip));
}

}  // namespace

void add_clips(NumberReader& numbers, const JointMap& joints, Model& model) {
  for (const tinygltf::Animation& animation : numbers.document.animations) {
    if (std::optional<Model::Clip> clip = clip_of(numbers, animation, joints, model)) {
      model.clips.push_back(std::move(*clip));
    }
  }
}

}  // namespace playproof::gltf
