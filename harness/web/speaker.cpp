#include "sound/synthesiser.hpp"
#include "web/page.hpp"

namespace playproof::web {
namespace {

std::optional<Synthesiser> synthesiser;
std::vector<std::int16_t> samples;

}  // namespace

void hear(std::span<const Cues> steps, double frame_seconds) {
  for (std::size_t i = 0; synthesiser && i < steps.size(); ++i) {
    synthesiser->hear(steps[i],
                      frame_seconds * static_cast<double>(i) / static_cast<double>(steps.size()));
  }
}

/// Nothing is heard before the first call.
PLAYPROOF_EXPORT const std::int16_t* next_samples(std::size_t count) {
  if (!synthesiser) {
    synthesiser.emplace();
  }
  samples.resize(count);
  synthesiser->render(samples);
  return samples.data();
}

}  // namespace playproof::web
