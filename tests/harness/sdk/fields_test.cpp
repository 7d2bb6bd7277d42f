#include <cstring>

#include "playproof/detail/field_path.hpp"
#include "playproof/detail/field_type_of.hpp"
#include "playproof/error.hpp"
#include "playproof/list.hpp"
#include "playproof/vec2.hpp"

#include "testing/catch.hpp"

namespace playproof {
namespace {

PLAYPROOF_ENUM(Mood, calm, cross)

struct Foe {
  bool awake = false;
  double hp = 3;
};
PLAYPROOF_FIELDS(Foe, awake, hp)

struct Yard {
  Mood mood = Mood::calm;
  Vec2 gate_at;
  std::uint8_t keys = 0;
  std::array<int, 2> doors{};
  List<Foe, 3> foes;
};
PLAYPROOF_FIELDS(Yard, mood, gate_at, keys, doors, foes)

void assign(Yard& yard, std::string_view path, std::string_view value) {
  FieldPath(field_type_of<Yard>(), path).assign(&yard, value);
}

TEST_CASE("described fields print as JSON, with only the live items of a list") {
  Yard yard{.mood = Mood::cross, .gate_at = {0.5, -2}, .keys = 7, .doors = {1, 2}};
  yard.foes.push_back({true, 1.25});
  CHECK(to_json(fields_of(yard)) == R"({"mood":"cross","gate_at":{"x":0.5,"y":-2},"keys":7,)"
                                    R"("doors":[1,2],"foes":[{"awake":true,"hp":1.25}]})");
}

TEST_CASE("a hash covers every field, but neither padding nor dead items") {
  Foe padded;
  std::memset(static_cast<void*>(&padded), 0xAB, sizeof padded);
  padded.awake = false;
  padded.hp = 3;
  const Foe plain;
  CHECK(hash_of(fields_of(padded)) == hash_of(fields_of(plain)));

  const Yard fresh;
  Yard used;
  used.foes.push_back({true, 9});
  CHECK(hash_of(fields_of(used)) != hash_of(fields_of(fresh)));
  used.foes.clear();
  CHECK(hash_of(fields_of(used)) == hash_of(fields_of(fresh)));

  for (const std::string& path : scalar_paths(field_type_of<Yard>())) {
    Yard changed;
    assign(changed, path, path == "mood" ? "cross" : "1");
    CHECK(hash_of(fields_of(changed)) != hash_of(fields_of(fresh)));
  }
}

TEST_CASE("the first differing field is named, with both values") {
  Yard first;
  first.foes.push_back({});
  first.foes.push_back({});
  Yard second = first;
  CHECK_FALSE(first_difference(fields_of(first), fields_of(second)));
  second.foes[1].hp = 2.5;
  const FieldDifference difference = first_difference(fields_of(first), fields_of(second)).value();
  CHECK(difference.path == "foes[1].hp");
  CHECK(difference.first == "3");
  CHECK(difference.second == "2.5");
}

TEST_CASE("infinity is found inside a list") {
  Yard yard;
  yard.foes.push_back({});
  CHECK_FALSE(first_non_finite(fields_of(yard)));
  yard.foes[0].hp = std::numeric_limits<double>::infinity();
  CHECK(first_non_finite(fields_of(yard)) == "foes[0].hp");
}

TEST_CASE("a path or value that does not fit is refused, and changes nothing") {
  Yard yard;
  CHECK_THROWS_WITH(assign(yard, "gate_at.z", "1"), contains("\"z\""));
  CHECK_THROWS_WITH(assign(yard, "kees", "1"), contains("did you mean \"keys\""));
  CHECK_THROWS_WITH(assign(yard, "mood", "cros"), contains("did you mean \"cross\""));
  CHECK_THROWS_WITH(assign(yard, "keys", "256"), contains("255"));
  CHECK_THROWS_AS(assign(yard, "foes[0].hp", "1"), BadInput);
  CHECK_THROWS_AS(assign(yard, "gate_at.x", "nan"), BadInput);
  const Yard fresh;
  CHECK(hash_of(fields_of(yard)) == hash_of(fields_of(fresh)));
  assign(yard, "GateAt.X", "4");
  CHECK(yard.gate_at.x == 4);
}

}  // namespace
}  // namespace playproof
