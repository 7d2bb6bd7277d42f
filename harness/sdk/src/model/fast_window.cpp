#include "playproof/model.hpp"

namespace playproof {
namespace {

constexpr double samples_a_second = 120;
constexpr double most_samples = 4000;
/// A swing may slow for this long and still be one swing.
constexpr double longest_lull_seconds = 0.06;
constexpr double least_top_speed = 1e-6;

std::vector<double> speeds_of(const Model& model, const Model::Clip& clip, std::size_t joint,
                              int count) {
  const double step = clip.seconds / count;
  ModelPose pose = model.at_rest();
  std::vector<double> speeds;
  Vec3 before;
  for (int i = 0; i <= count; ++i) {
    model.overlay(pose, clip, i * step);
    const Vec3 now = model.frames(pose)[joint].origin;
    if (i > 0) {
      speeds.push_back(distance(before, now) / step);
    }
    before = now;
  }
  return speeds;
}

std::optional<Interval> measure_fast_window(const Model& model, const Model::Clip& clip,
                                            std::size_t joint) {
  if (clip.seconds <= 0) {
    return std::nullopt;
  }
  const auto count =
      static_cast<int>(std::clamp(std::round(clip.seconds * samples_a_second), 1.0, most_samples));
  const double step = clip.seconds / count;
  const std::vector<double> speeds = speeds_of(model, clip, joint, count);
  const auto peak = static_cast<int>(std::ranges::max_element(speeds) - speeds.begin());
  if (!(speeds[peak] > least_top_speed)) {
    return std::nullopt;
  }
  const auto last_fast = [&](int way) {
    int last = peak;
    for (int i = peak + way;
         i >= 0 && i < count && (std::abs(i - last) - 1) * step <= longest_lull_seconds; i += way) {
      last = speeds[i] > speeds[peak] / 2 ? i : last;
    }
    return last;
  };
  return Interval{last_fast(-1) * step, (last_fast(1) + 1) * step};
}

}  // namespace

std::optional<Interval> Model::fast_window(const Clip& clip, std::size_t joint) const {
  const auto [known, is_new] = known_windows.try_emplace({&clip - clips.data(), joint});
  if (is_new) {
    known->second = measure_fast_window(*this, clip, joint);
  }
  return known->second;
}

}  // namespace playproof
