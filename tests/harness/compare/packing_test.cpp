#include "layers/compare/packing.hpp"

#include "playproof/detail/field_type_of.hpp"

#include "testing/catch.hpp"

namespace playproof::compare {
namespace {

namespace old {
PLAYPROOF_ENUM(Mood, calm, angry, asleep, gone)
struct Foe {
  float x = 0;
  Mood mood = Mood::calm;
  int dropped = 0;
};
PLAYPROOF_FIELDS(Foe, x, mood, dropped)
struct State {
  std::int16_t score = 0;
  List<Foe, 2> foes;
  double speed = 0;
};
PLAYPROOF_FIELDS(State, score, foes, speed)
}  // namespace old

namespace now {
PLAYPROOF_ENUM(Mood, angry, calm, dozing)
struct Foe {
  Mood mood = Mood::calm;
  double x = 0;
};
PLAYPROOF_FIELDS(Foe, mood, x)
struct State {
  double speed = 0;
  bool added = false;
  List<Foe, 3> foes;
  std::int64_t score = 0;
};
PLAYPROOF_FIELDS(State, speed, added, foes, score)
}  // namespace now

struct Sides {
  Packing base{field_type_of<old::State>(), shape_of(field_type_of<now::State>()),
               Packing::Side::base};
  Packing changed{field_type_of<now::State>(), shape_of(field_type_of<old::State>()),
                  Packing::Side::changed};
  old::State before{-7, {{{{1.5, old::Mood::angry, 9}, {2, old::Mood::asleep}}}, 2}, -0.0};
  now::State after{0, true, {{{{now::Mood::angry, 1.5}, {now::Mood::dozing, 2}}}, 2}, -7};

  std::string packed_after() const {
    std::string bytes;
    changed.pack(fields_of(after).data(), bytes);
    return bytes;
  }

  std::string differences() const {
    std::string bytes;
    base.pack(fields_of(before).data(), bytes);
    std::string text;
    for (const ItemDivergence& each : changed.between(bytes, packed_after(), true)) {
      text += each.key + " " + each.path + " " + each.before + ">" + each.after + "; ";
    }
    return text;
  }
};

TEST_CASE("fields that are added, dropped, moved, widened or renumbered are no difference") {
  CHECK(Sides().differences().empty());
}

TEST_CASE("fields are matched by path, and a base can take on the other's values") {
  Sides sides;
  sides.before.foes[1].mood = old::Mood::gone;
  sides.after.foes[0].x = 4;
  sides.after.score = 300;
  CHECK(sides.differences() ==
        "foes[].x foes[0].x 1.5>4; foes[].mood foes[1].mood gone>dozing; score score -7>300; ");
  sides.after.foes.count = 1;
  CHECK_THAT(sides.differences(),
             contains("foes.length foes.length 2>1; foes[].x foes[0].x 1.5>4; score"));

  sides.base.unpack(sides.packed_after(), reinterpret_cast<std::byte*>(&sides.before));
  CHECK(sides.differences().empty());
  CHECK(sides.before.foes[0].dropped == 9);
}

}  // namespace
}  // namespace playproof::compare
