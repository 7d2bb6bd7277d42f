// What the changed build and the base say to each other. The base is another program, perhaps an
// older one: raise `protocol_version` with any change to these, to the codec or to a record.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "layers/compare/shape.hpp"
#include "platform/codec.hpp"
#include "platform/descriptor.hpp"

namespace playproof::compare {

inline constexpr std::uint32_t protocol_version = 2;

/// The first message to a mirror. Each later one is a run of orders, up to an empty one.
struct Greeting {
  /// The first lines of a tape.
  std::string setup;
  Shape shape;
  bool described = false;
};
PLAYPROOF_FIELDS(Greeting, setup, shape, described)

/// Each is followed by the operands in its comment.
enum class Order : std::uint8_t {
  begin,       ///< seed, whether it starts
  event,       ///< Event
  change,      ///< a line of a tape that sets or cheats
  step,        ///<
  compare,     ///< Sense, for a drawing a View, the changed build's record
  let_go,      ///< from now on the base keeps its own state
  keep,        ///< a moment's index
  restore,     ///< the same
  drop,        ///< the same
  photograph,  ///< View, file
};

/// The answer to a run of orders.
struct MirrorReply {
  struct Mismatch {
    /// Which of the run's comparisons it is, from 0.
    std::size_t number = 0;
    std::string record;
  };

  std::vector<Mismatch> mismatches;
  /// If the base has come to an end: why, and on the way to which comparison.
  std::optional<Mismatch> death;
  /// Whether that was because it cannot open the set-up.
  bool refused = false;
};
PLAYPROOF_FIELDS(MirrorReply::Mismatch, number, record)
PLAYPROOF_FIELDS(MirrorReply, mismatches, death, refused)

/// False if the other end has gone.
bool send_message(const Descriptor& socket, std::string_view message);
bool receive_message(const Descriptor& socket, std::string& message);

}  // namespace playproof::compare
