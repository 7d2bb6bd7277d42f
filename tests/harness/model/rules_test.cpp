#include "playproof/adapter.hpp"
#include "playproof/assets.hpp"
#include "playproof/foreign.hpp"

#include "harness/model/sketch.hpp"
#include "testing/look.hpp"
#include "testing/play.hpp"

namespace playproof {
namespace {

const Model& plank_model() {
  static const Model model = plank().load();
  return model;
}

Figure idling() {
  return Figure(plank_model(), {}).loop("idle", 0);
}

DrawList frame_of(const Figure& figure, const std::optional<Transform>& sword = {}) {
  DrawList list;
  list.begin_scene({});
  list.figure("hero", figure);
  if (sword) {
    const auto item = list.label("sword");
    list.mesh(Mesh().box({}, {1, 1, 1}, {}), *sword);
  }
  return list;
}

std::string faults_of(const DrawList& frame, const DrawList& tick_before = DrawList()) {
  std::string lines;
  for (const auto& [rule, message] : animation_problems(frame, tick_before)) {
    lines.append(rule).append(": ").append(message).append("\n");
  }
  return lines;
}

std::string faults_of_blow(Figure figure) {
  figure.claims.lands_blow = true;
  return faults_of(frame_of(figure));
}

/// From its second tick on, it is at the end of its attack.
struct Twitcher {
  struct World {};
  using State = Vec2;

  static constexpr std::string_view name = "twitcher";
  static Controls controls() { return {}; }
  static State init(const World& /*world*/, std::uint32_t /*seed*/) { return {}; }
  static void step(const World& /*world*/, State& state, const Input& /*input*/) { ++state.x; }
  static void draw(const World& /*world*/, const State& state, const View& /*view*/,
                   DrawList& list) {
    list.begin_scene({});
    list.figure("hero", idling().fit("attack", state.x > 1 ? 1 : 0));
  }
};

}  // namespace

TEST_CASE("a blow lands inside its clip's fast window") {
  const Model& model = plank_model();
  const Interval fast =
      model.fast_window(*model.find_clip("attack"), *model.find_joint("hand")).value();
  CHECK(fast.from == about(1, 0.01));
  CHECK(fast.to == about(1.2, 0.01));
  CHECK_FALSE(model.fast_window(*model.find_clip("attack"), 0).has_value());

  CHECK(faults_of_blow(idling().play("attack", 1.1).strikes_with("hand")).empty());
  CHECK(faults_of_blow(idling().play("attack", 0).strikes_with("hand")) ==
        "blow-in-fast-window: hero: its blow lands 0.00 s into Rig|Attack, but hand moves fast "
        "only from 1.00 to 1.20 s\n");
  CHECK_THAT(faults_of_blow(idling().play("attack", 1.1).strikes_with("hips")),
             contains("does not move"));
  CHECK_THAT(faults_of_blow(idling()), contains("plays no attack"));
}

TEST_CASE("a swing fits the fast window to the shares that it is given") {
  CHECK(idling().swing("attack", "hand", 0).attack().seconds == about(1, 0.01));
  CHECK(idling().swing("attack", "hand", 1).attack().seconds == about(1.2, 0.01));
  for (const auto& [share, seconds] : {std::pair(0.1, 0.5), {0.4, 1.1}, {0.8, 1.6}}) {
    CHECK(idling().swing("attack", "hand", share, {0.2, 0.6}).attack().seconds ==
          about(seconds, 0.01));
  }
}

TEST_CASE("a prop stays in its hand and points along its grip") {
  const Figure figure = idling().holds("sword", "hand");
  const Transform grip = figure.grip("hand");
  CHECK(faults_of(frame_of(figure, grip.scaled(2).turned_y(1))).empty());
  CHECK(faults_of(frame_of(figure, grip.moved({0.3, 0, 0}))) ==
        "prop-in-hand: hero: sword is 0.30 from its joint hand\n");
  CHECK_THAT(faults_of(frame_of(figure)),
             contains("prop-in-hand: hero: it holds sword, which is not drawn"));
  CHECK_THAT(faults_of(frame_of(figure, grip.turned_z(pi / 2))),
             contains("prop-along-grip: hero: sword points 90 degrees"));
}

TEST_CASE("no figure shows its bind pose or sinks into the floor, unless it is meant to") {
  Figure still(plank_model(), {});
  CHECK_THAT(faults_of(frame_of(still)), contains("bind-pose: hero: it stands as it was modelled"));
  still.claims.may_show_bind_pose = true;
  CHECK(faults_of(frame_of(still)).empty());

  Figure sunk = idling();
  sunk.pose()[0].shift.y = -0.3;
  CHECK_THAT(faults_of(frame_of(sunk)), contains("above-the-floor: hero: it sinks 0.30"));
  sunk.claims.floor.reset();
  CHECK(faults_of(frame_of(sunk)).empty());
}

TEST_CASE("no figure snaps from one tick to the next, unless the game cuts") {
  Figure turned = idling();
  turned.pose()[1].turn = Quaternion::of(Transform().turned_y(pi / 2));
  CHECK(faults_of(frame_of(turned), frame_of(idling())) ==
        "no-snap: hero: arm turns 90 degrees in one tick\n");
  turned.claims.id = 1;
  CHECK(faults_of(frame_of(turned), frame_of(idling())).empty());
  turned.claims = {.cuts = true};
  CHECK(faults_of(frame_of(turned), frame_of(idling())).empty());

  Play<Twitcher> play;
  CHECK(broken_rules(layout_of(play.wait(1).instance(), {})).empty());
  CHECK_THAT(broken_rules(layout_of(play.wait(1).instance(), {})),
             contains("no-snap: hero: arm moves 1.10"));
  CHECK(broken_rules(layout_of(play.wait(1).instance(), {})).empty());
  // A field that a tape sets is no step.
  CHECK(broken_rules(layout_of(play.set("x", "0").instance(), {})).empty());
}

TEST_CASE("a foreign game's figures may not snap either") {
  static int ticks = 0;
  ForeignGame foreign{.name = "twitcher",
                      .init = [](std::uint32_t) { ticks = 0; },
                      .step = [](const Input&) { ++ticks; },
                      .probes = {{"ticks", [] { return ticks; }}},
                      .draw =
                          [](const View& view, DrawList& list) {
                            Twitcher::draw({}, {1.0 * ticks, 0}, view, list);
                          }};
  if (GENERATE(false, true)) {
    foreign.saved_size = sizeof ticks;
    foreign.save = [](std::span<std::byte> bytes) {
      std::memcpy(bytes.data(), &ticks, sizeof ticks);
    };
    foreign.load = [](std::span<const std::byte> bytes) {
      std::memcpy(&ticks, bytes.data(), sizeof ticks);
    };
  }
  const Game game = make_foreign_game(foreign);
  const std::unique_ptr<Instance> instance = game.open({}, {});
  instance->use_assets(
      std::make_shared<const Assets>("assets", std::vector<std::string>{"plank.glb"}));
  instance->init(1);
  const auto faults_after_step = [&] {
    instance->remember();
    instance->step({});
    return broken_rules(layout_of(*instance, {}));
  };
  CHECK(faults_after_step().empty());
  CHECK_THAT(faults_after_step(), contains("no-snap: hero: arm moves 1.10"));
  CHECK(ticks == 2);
  CHECK(faults_after_step().empty());
}

TEST_CASE("figures of one name and id are followed by their places") {
  const auto crowd = [](std::initializer_list<std::pair<double, double>> places_and_shares) {
    DrawList list;
    list.begin_scene({});
    for (const auto& [x, share] : places_and_shares) {
      list.figure("imp", Figure(plank_model(), Transform::at({x, 0, 0})).fit("attack", share));
    }
    return list;
  };
  CHECK(faults_of(crowd({{5.1, 1}, {0.1, 0}}), crowd({{0, 0}, {5, 1}})).empty());
  CHECK(faults_of(crowd({{0, 0}, {1, 1}}), crowd({{0, 0}})).empty());
  CHECK(faults_of(crowd({{0, 1}, {5, 1}}), crowd({{0, 0}, {5, 1}})) ==
        "no-snap: imp: arm moves 1.10 in one tick\n");
}

TEST_CASE("every clip and joint that a game names exists") {
  CHECK_THAT(faults_of(frame_of(idling().play("idel", 0))),
             contains(R"(clip-exists: hero: unknown clip "idel"; did you mean "idle"?)"));
  CHECK_THAT(faults_of(frame_of(idling().holds("sword", "paw"))),
             contains(R"(joint-exists: hero: unknown joint "paw")"));
}

}  // namespace playproof
