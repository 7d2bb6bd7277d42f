#include "playproof/adapter.hpp"

#include "layers/reach/search/search.hpp"
#include "project/project.hpp"
#include "testing/catch.hpp"

// Hints that leave something out, and what the search makes of them.
namespace playproof::reach {
namespace {

enum class Gap : std::uint8_t { none, in_moves, in_likeness };

struct Vault {
  int x = 0;
  /// Taken with Space at the far wall. It opens the door beside the start.
  bool has_key = false;
};
PLAYPROOF_FIELDS(Vault, x, has_key)

template <Gap gap, bool key_exists = true>
struct VaultGame {
  struct World {};
  using State = Vault;
  static constexpr std::string_view name = "vault";

  static Controls controls() { return {.keys = {Key::left, Key::right, Key::space}}; }
  static State init(const World& /*world*/, std::uint32_t /*seed*/) { return {}; }

  static void step(const World& /*world*/, State& state, const Input& input) {
    state.x = std::clamp(state.x + static_cast<int>(steering(input).x), state.has_key ? -9 : 0, 30);
    state.has_key |= key_exists && state.x == 30 && input.pressed(Key::space);
  }

  static void declare_search(Search<World, State>& search) {
    search.goal({.name = "out"}, [](const World&, const State& state) { return state.x == -9; });
    search.alike([](const World&, const State& state, Likeness& like) {
      like.exact(state.has_key && gap != Gap::in_likeness);
      like.near(state.x, 2);
    });
    search.moves([](const World&, const State&, Moves& moves) {
      moves.hold(Key::left);
      moves.hold(Key::right);
      if (gap != Gap::in_moves) {
        moves.press(Key::space);
      }
    });
  }
};

template <class Rules>
Finding way_out(SearchRequest request = {}) {
  const Project project("/nonexistent", {{.game = make_game<Rules>()}});
  Session session(project, {});
  request.goals = {0};
  request.limits = {request.limits.ticks > 0 ? request.limits.ticks : 20'000'000, 256 * megabyte};
  return search(session, request).findings.at(0);
}

}  // namespace

TEST_CASE("good hints are not blamed, and a goal that is out of reach is still exhausted") {
  const Finding found = way_out<VaultGame<Gap::none>>();
  CHECK(found.verdict == Verdict::reached);
  CHECK(found.hidden_by.empty());
  CHECK(way_out<VaultGame<Gap::none, false>>().verdict == Verdict::exhausted);
}

TEST_CASE("a move that the hints leave out is found, and named") {
  const Finding found = way_out<VaultGame<Gap::in_moves>>();
  CHECK(found.verdict == Verdict::reached);
  CHECK_THAT(found.hidden_by, contains("the hint moves hid the way") && contains("space"));
}

TEST_CASE("a field that differs within a cell is found, and named") {
  const Finding found = way_out<VaultGame<Gap::in_likeness>>();
  CHECK(found.verdict == Verdict::reached);
  CHECK_THAT(found.hidden_by, contains("the hint alike hid the way") && contains("has_key"));
}

TEST_CASE("a forbidden goal does not pass on the strength of a hint") {
  CHECK(way_out<VaultGame<Gap::in_moves>>({.expect_exhaustion = true}).verdict == Verdict::reached);
}

TEST_CASE("with the hints left out, none of them is to blame") {
  const Finding found = way_out<VaultGame<Gap::in_moves>>({.hinted = false});
  CHECK(found.verdict == Verdict::reached);
  CHECK(found.hidden_by.empty());
}

TEST_CASE("a smaller budget turns a verdict into undecided, and into nothing else") {
  int undecided = 0;
  for (std::int64_t ticks = 10; ticks < 2'000'000; ticks *= 3) {
    INFO(ticks);
    const Verdict hidden = way_out<VaultGame<Gap::in_likeness>>({.limits = {ticks}}).verdict;
    CHECK(hidden != Verdict::exhausted);
    CHECK(way_out<VaultGame<Gap::none, false>>({.limits = {ticks}}).verdict != Verdict::reached);
    undecided += hidden == Verdict::undecided ? 1 : 0;
  }
  CHECK(undecided > 0);
}

}  // namespace playproof::reach
