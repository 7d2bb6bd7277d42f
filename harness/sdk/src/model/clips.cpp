#include <set>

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

/// Nothing for the weights of morph targets, and for what an extension animates.
std::optional<Track::Part> part_named(const std::string& path) {
  constexpr std::array<std::string_view, 3> paths{"translation", "rotation", "scale"};
  const auto* const found = std::ranges::find(paths, path);
  return found == paths.end() ? std::nullopt
                              : std::optional(static_cast<Track::Part>(found - paths.begin()));
}

void read_values(NumberReader& numbers, const tinygltf::AnimationSampler& sampler, Track& track) {
  const std::size_t width = track.part == Track::Part::turn ? 4 : 3;
  const Numbers values = numbers.read(sampler.output, "a clip's values", {width});
  if (values.count != track.times.size() * (track.curve == Track::Curve::cubic ? 3 : 1)) {
    throw BadInput(
        fmt::format("a clip has {} times for {} values", track.times.size(), values.count));
  }
  for (std::size_t i = 0; i < values.count; ++i) {
    const Quaternion value{values[i][0], values[i][1], values[i][2], values[i].back()};
    const bool is_unit = width == 4 && track.curve != Track::Curve::cubic;
    track.values.push_back(is_unit ? normalized(value) : value);
  }
}

Model::Clip clip_of(NumberReader& numbers, const tinygltf::Animation& animation,
                    const JointMap& joints) {
  Model::Clip clip{.name = animation.name};
  for (const tinygltf::AnimationChannel& channel : animation.channels) {
    const auto& sampler = item_of(animation.samplers, channel.sampler, "animation sampler");
    std::vector<double> times = numbers.read(sampler.input, "a clip's times", {1}).all;
    if (times.empty() || !std::ranges::is_sorted(times)) {
      throw BadInput("a clip's times are missing or out of order");
    }
    clip.seconds = std::max(clip.seconds, times.back());
    if (const auto part = part_named(channel.target_path); part && channel.target_node >= 0) {
      clip.tracks.push_back({item_of(joints, channel.target_node, "node"), *part,
                             curve_named(sampler.interpolation), std::move(times)});
      read_values(numbers, sampler, clip.tracks.back());
    }
  }
  return clip;
}

}  // namespace

void add_clips(NumberReader& numbers, const std::string& file, const JointMap& joints,
               Model& model) {
  std::set<std::string> names;
  std::ranges::transform(model.clips, std::inserter(names, names.end()), &Model::Clip::name);
  for (const tinygltf::Animation& animation : numbers.document.animations) {
    Model::Clip clip = clip_of(numbers, animation, joints);
    // Some exporters give every clip the same name, and a file of its own.
    for (const std::string& name : {clip.name, file.substr(file.rfind('/') + 1),
                                    fmt::format("clip {}", model.clips.size())}) {
      if (!name.empty() && names.insert(name).second) {
        clip.name = name;
        break;
      }
    }
    for (const Track& track : clip.tracks) {
      model.joints[track.joint].is_bone = true;
    }
    model.clips.push_back(std::move(clip));
  }
}

}  // namespace playproof::gltf
