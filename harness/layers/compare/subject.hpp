#pragma once

#include <optional>
#include <string>

#include "playproof/draw_list.hpp"

#include "core/session.hpp"
#include "layers/compare/packing.hpp"
#include "project/jobs/facts.hpp"

namespace playproof::compare {

/// One build's side of a comparison. It plays with no invariants, and makes *records*: bytes that
/// are equal in both builds when they agree. An exception from the game is part of the record.
class Subject {
 public:
  Subject(Session& session, const Shape& other, Packing::Side side, bool described)
      : session_(&session),
        packing_(session.instance().fields().type(), other, side),
        described_(described) {}

  /// As the game launches, or at the first tick of its first round.
  void begin(std::uint32_t seed, bool starts);
  void step();
  bool has_thrown() const { return thrown_.has_value(); }
  /// For when the session has been taken back to a saved moment.
  void recover() { thrown_.reset(); }

  /// Valid until the next record is made. The view matters only to a drawing.
  std::string_view record(Sense sense, const View& view = {});
  const Drawing& last_drawing() const { return list_.drawing(); }
  std::vector<ItemDivergence> between(Sense sense, std::string_view before,
                                      std::string_view after) const;
  /// Takes on the other build's state. False if that cannot be done.
  bool adopt(std::string_view state_record);

 private:
  template <class Act>
  void attempt(Act act);

  Session* session_;
  Packing packing_;
  bool described_;
  std::optional<std::string> thrown_;
  std::string record_;
  std::vector<std::byte> state_;
  Cues cues_;
  DrawList list_{{}, DrawList::Purpose::loading};
};

}  // namespace playproof::compare
