#include <cstdlib>

#include "playproof/rng.hpp"
#include "playproof/words.hpp"

#include "harness/reach/night_search.hpp"
#include "harness/reach/random_player.hpp"
#include "harness/reach/stage_maker.hpp"
#include "layers/reach/route_tape.hpp"
#include "layers/reach/trial.hpp"
#include "testing/catch.hpp"

namespace playproof::reach {
namespace {

std::int64_t setting(const char* variable, std::int64_t usual) {
  const char* text = std::getenv(variable);
  return text != nullptr ? to_integer(text).value_or(usual) : usual;
}

/// Returns how many verdicts of `exhausted` were challenged.
std::size_t challenge(const std::string& text, const std::vector<std::string>& only,
                      std::uint32_t seed) {
  constexpr std::int64_t challenger_ticks = 1'500'000;
  NightSearch night(text);
  SearchRequest request = night.request(only);
  request.limits.ticks = 30'000'000;
  const SearchOutcome outcome = search(night.session(), request);
  request.goals.clear();
  for (const Finding& finding : outcome.findings) {
    if (finding.verdict == Verdict::exhausted) {
      request.goals.push_back(finding.goal);
    }
  }
  if (request.goals.empty()) {
    return 0;
  }
  INFO("seed " << seed << ", only " << join(only, ","));
  {
    const std::string tape = RandomPlayer(night, request, seed).play(challenger_ticks);
    INFO(tape);
    CHECK(tape.empty());
  }
  request.first_fineness = outcome.resolutions_closed;
  request.limits.ticks = challenger_ticks;
  for (const Finding& finding : search(night.session(), request).findings) {
    INFO(route_tape(night.session().setup(), finding.route,
                    night.hints().goals[finding.goal].goal.name));
    CHECK(finding.verdict != Verdict::reached);
  }
  return request.goals.size();
}

bool clears(const Sketch& sketch, const Route& route) {
  try {
    NightSearch night(sketch.text());
    const Referee referee(night.hints(), night.request_for("clear").goals.at(0), {});
    return Trial(night.session(), referee).adopt(route);
  } catch (const BadInput&) {
    return false;
  }
}

/// The night with its exit where the beast in control is, needing all that is active.
std::optional<Sketch> ending_here(Sketch sketch, const BoundSearch& hints) {
  std::erase_if(sketch.needs, [&](char letter) {
    return std::ranges::none_of(hints.goals, [&](const BoundSearch::BoundGoal& goal) {
      return goal.at && goal.goal.name.ends_with(std::string("-") + letter) && goal.reached();
    });
  });
  for (std::string& row : sketch.rows) {
    std::ranges::replace(row, 'E', '.');
  }
  const Vec2 at = hints.position(hints.in_control());
  char& tile = sketch.rows.at(static_cast<std::size_t>(at.y)).at(static_cast<std::size_t>(at.x));
  return std::exchange(tile, 'E') == '.' ? std::optional(sketch) : std::nullopt;
}

/// Fills air and takes away rock wherever the route does not mind, which closes most other ways.
void keep_what_is_used(Sketch& sketch, const Route& route, Rng& rng) {
  for (int tries = 0; tries < 100; ++tries) {
    std::string& row = sketch.rows[rng.below(static_cast<int>(sketch.rows.size()) - 1)];
    char& tile = row[rng.below(static_cast<int>(row.size()))];
    if (const char was = tile; was == '.' || was == '#' || was == '=') {
      tile = was == '.' ? '#' : '.';
      tile = clears(sketch, route) ? tile : was;
    }
  }
}

/// A night that is built around the furthest that random play gets, and the route that clears it.
std::optional<std::pair<Sketch, Route>> night_around_play(std::uint32_t seed) {
  const Sketch first = StageMaker(seed).make();
  NightSearch night(first.text());
  const SearchRequest nothing;
  RandomPlayer player(night, nothing, seed);
  player.play(300'000);

  std::optional<std::pair<Sketch, Route>> best;
  for (const RandomPlayer::Moment& moment : player.moments()) {
    night.session().load(moment.bookmark);
    const std::optional<Sketch> sketch = ending_here(first, night.hints());
    if (sketch && (!best || sketch->needs.size() >= best->first.needs.size())) {
      best.emplace(*sketch, moment.route);
    }
  }
  if (!best || !clears(best->first, best->second)) {
    return std::nullopt;
  }
  Rng rng{seed};
  keep_what_is_used(best->first, best->second, rng);
  return best;
}

}  // namespace

TEST_CASE("no night is exhausted that was built around a recorded route") {
  const std::int64_t count = setting("PLAYPROOF_STAGE_COUNT", 10);
  auto seed = static_cast<std::uint32_t>(setting("PLAYPROOF_FIRST_STAGE", 1));
  std::int64_t reached = 0;
  for (std::int64_t made = 0; made < count; ++seed) {
    if (const auto known = night_around_play(seed)) {
      ++made;
      NightSearch night(known->first.text());
      const std::string verdict = night.verdict("clear");
      INFO("seed " << seed << "\n" << route_tape(night.session().setup(), known->second));
      CHECK(verdict != "exhausted");
      reached += verdict == "reached" ? 1 : 0;
    }
  }
  CHECK(reached * 10 >= count * 9);
}

// PLAYPROOF_FIRST_STAGE and PLAYPROOF_STAGE_COUNT choose other stages, for a longer run.
TEST_CASE("nothing is exhausted that a finer search or random play reaches") {
  const std::int64_t first = setting("PLAYPROOF_FIRST_STAGE", 1);
  const std::int64_t count = setting("PLAYPROOF_STAGE_COUNT", 10);
  std::size_t challenged = 0;
  for (auto seed = static_cast<std::uint32_t>(first); seed < first + count; ++seed) {
    const std::string text = StageMaker(seed).make().text();
    for (const std::vector<std::string>& only :
         std::vector<std::vector<std::string>>{{}, {"haetae"}, {"fox"}, {"magpie"}}) {
      challenged += challenge(text, only, seed);
    }
  }
  CHECK(std::cmp_greater(challenged, count));
}

TEST_CASE("the random player can reach a goal, and so can contradict a search") {
  NightSearch night(stage_text({"......E", "....###", "HFM.###", "#######"}));
  CHECK_FALSE(RandomPlayer(night, night.request_for("clear", {"fox"}), 1).play(500'000).empty());
}

}  // namespace playproof::reach
