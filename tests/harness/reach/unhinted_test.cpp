#include <cstring>

#include "playproof/adapter.hpp"

#include "layers/reach/human.hpp"
#include "layers/reach/search/dead_ends.hpp"
#include "layers/reach/slack.hpp"
#include "project/project.hpp"
#include "testing/catch.hpp"

// The search on a game that gives it nothing but save, load and three probes.
namespace playproof::reach {
namespace {

struct Probes {
  double x = 0;
  double y = 0;
  int room = 0;
};
PLAYPROOF_FIELDS(Probes, x, y, room)

struct Course {
  /// In the second of three rooms: a pit from x = 8, then a wall at x = 16.
  double pit_width = 0;
  double wall_height = 0;
  /// Whether a fall into the pit ends at its bottom, rather than at the room's door.
  bool pit_traps = false;
  bool saves_speed = true;
};

/// A runner at 60 Hz that jumps 2.08 high and about 5 far. Its speeds show in no probe.
class Runner final : public Instance {
 public:
  explicit Runner(Course course) : course_(course) {
    search_.goals.push_back(
        {.goal = {.name = "end"}, .reached = [this] { return at().room == 2; }});
  }

  void init(std::uint32_t /*seed*/) override { saved_ = {}; }
  void start(std::uint32_t seed) override { init(seed); }
  void remember() override {}

  void step(const Input& input) override {
    Vec2& speed = saved_.speed;
    Probes& body = saved_.body;
    speed.x += (steering(input).x * 0.12 - speed.x) * 0.15;
    speed.y = body.y == floor_at(body.x) && input.pressed(Key::space) ? 0.2 : speed.y - 0.01;
    if (floor_at(body.x + speed.x) <= body.y && body.x + speed.x >= 0) {
      body.x += speed.x;
    }
    body.y = std::max(body.y + speed.y, floor_at(body.x));
    speed.y = body.y == floor_at(body.x) ? 0 : speed.y;
    if (body.x >= 20 || (body.y < -3 && !course_.pit_traps)) {
      body = {.room = body.room + (body.x >= 20 ? 1 : 0)};
    }
  }

  std::size_t saved_size() const override {
    return course_.saves_speed ? sizeof(Saved) : sizeof(Probes);
  }
  void save(std::span<std::byte> bytes) const override {
    std::memcpy(bytes.data(), &saved_, saved_size());
  }
  void load(std::span<const std::byte> bytes) override {
    std::memcpy(static_cast<void*>(&saved_), bytes.data(), saved_size());
  }

  Field fields() const override { return fields_of(saved_.body); }
  void set(std::string_view /*path*/, std::string_view /*value*/) override {}
  void draw(const View& /*view*/, DrawList& /*list*/) const override {}
  void sound(Cues& /*cues*/) const override {}
  const BoundChecks& checks() const override { return checks_; }
  const BoundSearch& search() const override { return search_; }

 private:
  /// Mostly ballast, as in a game that keeps its whole level in its state.
  struct Saved {
    Probes body;
    Vec2 speed;
    std::array<char, 8000> level{};
  };

  const Probes& at() const { return saved_.body; }
  double floor_at(double x) const {
    if (at().room != 1 || x < 8) {
      return 0;
    }
    if (x >= 16) {
      return course_.wall_height;
    }
    return x < 8 + course_.pit_width ? -4 : 0;
  }

  Course course_;
  Saved saved_;
  BoundChecks checks_;
  BoundSearch search_;
};

struct RunnerBench {
  explicit RunnerBench(Course course)
      : project("/nonexistent",
                {{.game = {.name = "runner",
                           .ticks_per_second = 60,
                           .controls = {.keys = {Key::left, Key::right, Key::space}},
                           .open =
                               [course](const StageChoice&, std::span<const Tune>) {
                                 return std::unique_ptr<Instance>(new Runner(course));
                               }}}}),
        session(project, {}) {}

  SearchOutcome outcome() { return search(session, request); }
  std::string_view verdict() { return name_of(outcome().findings.at(0).verdict); }
  Trial trial() { return {session, Referee(session.instance().search(), 0, {})}; }

  Project project;
  Session session;
  SearchRequest request{.goals = {0}, .limits = {50'000'000, 512 * megabyte}};
};

}  // namespace

TEST_CASE("with no hints, pits and walls within range are passed") {
  for (const double pit : {0.0, 2.0, 4.0, 4.6}) {
    for (const double wall : {0.0, 1.0, 2.0}) {
      INFO("pit " << pit << ", wall " << wall);
      CHECK(RunnerBench({pit, wall}).verdict() == "reached");
    }
  }
}

TEST_CASE("with no hints, a pit or a wall out of range is exhausted, at several resolutions") {
  CHECK(RunnerBench({6, 0}).verdict() == "exhausted");
  const SearchOutcome outcome = RunnerBench({0, 2.5}).outcome();
  CHECK(outcome.findings.at(0).verdict == Verdict::exhausted);
  CHECK(outcome.resolutions_closed >= 3);
}

TEST_CASE("a budget that runs out is undecided, and says which") {
  RunnerBench bench({0, 2.5});
  bench.request.limits.ticks = 2000;
  CHECK(bench.verdict() == "undecided");
  CHECK_THAT(bench.outcome().stopped_by, contains("2000 ticks"));
  bench.request.limits = {50'000'000, 20'000};
  CHECK(bench.verdict() == "undecided");
  CHECK_THAT(bench.outcome().stopped_by, contains("memory"));
}

TEST_CASE("saves that miss some state give no exhausted") {
  const SearchOutcome outcome = RunnerBench({.wall_height = 2.5, .saves_speed = false}).outcome();
  CHECK(outcome.unfaithful.has_value());
  CHECK(outcome.findings.at(0).verdict != Verdict::exhausted);
}

TEST_CASE("with no hints, a pit that cannot be left is a dead end") {
  RunnerBench trap({.pit_width = 3, .pit_traps = true});
  const DeadEndHunt hunt = hunt_dead_ends(trap.session, trap.request, 1);
  REQUIRE(hunt.found.size() == 1);
  const DeadEnd& dead_end = hunt.found.front();
  CHECK(dead_end.last_chance < dead_end.route.ticks);
  trap.request.from = truncated(dead_end.route, dead_end.last_chance / 2);
  CHECK(trap.verdict() == "reached");
  trap.request.from = dead_end.route;
  CHECK(trap.verdict() == "exhausted");

  RunnerBench safe({.pit_width = 3});
  const DeadEndHunt none = hunt_dead_ends(safe.session, safe.request, 1);
  CHECK(none.found.empty());
  CHECK(none.stopped_by.empty());
  CHECK(none.settled == none.states);
}

TEST_CASE("shortening takes out a detour and idle time") {
  RunnerBench bench({});
  Trial trial = bench.trial();
  REQUIRE(trial.adopt({.events = {{100, Event::key_down(Key::right)},
                                  {150, Event::key_up(Key::right)},
                                  {150, Event::key_down(Key::left)},
                                  {200, Event::key_up(Key::left)},
                                  {210, Event::key_down(Key::space)},
                                  {220, Event::key_up(Key::space)},
                                  {300, Event::key_down(Key::right)}},
                       .ticks = 1000}));
  shorten(trial, 1'000'000);
  CHECK(trial.route().events == std::vector<TimedEvent>{{0, Event::key_down(Key::right)}});
  CHECK(trial.route().ticks < 345);
}

TEST_CASE("a route for a person is found where there is one, and only there") {
  const auto finds_one = [](double pit, const HumanRoute& human) {
    RunnerBench bench({pit});
    Trial trial = bench.trial();
    REQUIRE(trial.adopt(bench.outcome().findings.at(0).route));
    bench.request.limits.ticks = 2'000'000;
    std::int64_t ticks = 0;
    const bool found = find_human_route(bench.session, trial, bench.request, human, ticks);
    CHECK((found || ticks >= bench.request.limits.ticks));
    CHECK(inhuman_part(trial, human).has_value() != found);
    return found;
  };
  CHECK(finds_one(2, {.slack_ticks = 4, .inputs_a_second = 2}));
  CHECK_FALSE(finds_one(4.6, {.slack_ticks = 30, .inputs_a_second = 2}));
}

TEST_CASE("slack is what the tightest jump leaves, once the route is loosened") {
  const auto slack_over = [](double pit) {
    RunnerBench bench({pit});
    Trial trial = bench.trial();
    // Running flat out, the earliest jump that clears the pit.
    Route route{{{0, Event::key_down(Key::right)}, {175, Event::key_down(Key::space)}}, 360};
    while (!trial.adopt(route) && route.events[1].tick < 300) {
      ++route.events[1].tick;
    }
    const Slack tight = measure_slack(trial, 1'000'000);
    CHECK(tight.ticks == 0);
    CHECK(tight.tightest_tick == route.events[1].tick);
    loosen(trial, 1'000'000);
    return measure_slack(trial, 1'000'000);
  };
  CHECK(to_string(slack_over(2)) == "4 ticks or more");
  const Slack narrow = slack_over(4.5);
  CHECK(narrow.tightest_tick.has_value());
  CHECK(narrow.ticks < 4);
}

}  // namespace playproof::reach
