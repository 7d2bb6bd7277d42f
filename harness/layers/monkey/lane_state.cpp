#include "layers/monkey/lane.hpp"
#include "runner/wire.hpp"

namespace playproof {
namespace {

std::string sighting_to_bytes(const Sighting& sighting) {
  const Failure& failure = sighting.failure;
  return pack({failure.signature, failure.expected, failure.happened, std::to_string(failure.tick),
               sighting.tape, sighting.stack, std::to_string(sighting.lane_ticks)});
}

Sighting sighting_from(const std::string& bytes) {
  const std::vector<std::string> parts = unpack(bytes);
  return {{parts[0], parts[1], parts[2], std::stoll(parts[3])},
          parts[4],
          parts[5],
          std::stoll(parts[6])};
}

}  // namespace

std::string to_bytes(const LaneState& state) {
  const std::vector counts{state.ticks, state.slices, state.deaths, state.moments,
                           state.guides_followed};
  return pack({pack_plain(counts), pack_plain(state.fatal_guides),
               pack_each(state.sightings, sighting_to_bytes), pack(state.seen), state.visits,
               state.archive, state.novelty});
}

LaneState lane_state_from(std::string_view bytes) {
  std::vector<std::string> parts = unpack(bytes);
  const std::vector counts = unpack_plain<std::int64_t>(parts[0]);
  return {.ticks = counts[0],
          .slices = counts[1],
          .deaths = counts[2],
          .moments = counts[3],
          .guides_followed = counts[4],
          .fatal_guides = unpack_plain<std::int64_t>(parts[1]),
          .sightings = unpack_each(parts[2], sighting_from),
          .seen = unpack(parts[3]),
          .visits = std::move(parts[4]),
          .archive = std::move(parts[5]),
          .novelty = std::move(parts[6])};
}

}  // namespace playproof
