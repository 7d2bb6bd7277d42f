#include "arena.hpp"
#include "testing/look.hpp"
#include "view/actors.hpp"
#include "view/attacks.hpp"

namespace bonemaze {
namespace {

std::string breaches_in(const pp::DrawList& list,
                        const pp::DrawList& tick_before = pp::DrawList()) {
  std::string lines;
  for (const auto& breaches : {list.drawing().breaches, animation_problems(list, tick_before)}) {
    for (const pp::Drawing::Breach& breach : breaches) {
      lines += breach.rule + ": " + breach.message + "\n";
    }
  }
  return lines;
}

pp::DrawList list_with_assets(const pp::View& view = {}, pp::DrawList::Purpose purpose = {}) {
  pp::DrawList list(view, purpose);
  list.use_assets(pp::assets_of("bonemaze"));
  return list;
}

pp::DrawList actors_of(const World& world, const State& state) {
  pp::DrawList list = list_with_assets();
  list.begin_scene({});
  draw_actors(list, world, state);
  return list;
}

std::string breaches_of(const World& world, const State& state) {
  return breaches_in(actors_of(world, state));
}

/// Which clips each figure plays.
std::vector<int> doings_in(const State& state) {
  const auto doing = [](auto kind, bool walking, int hurt) {
    return 4 * static_cast<int>(kind) + (walking ? 2 : 0) + (hurt > 0 ? 1 : 0);
  };
  std::vector<int> doings{doing(state.hero.action, state.hero.walking, state.hero.mercy),
                          state.hero.combo};
  for (const Enemy& enemy : state.enemies) {
    doings.push_back(doing(enemy.activity, enemy.walking, enemy.flinch));
  }
  return doings;
}

void check_none(const std::string& problems) {
  CAPTURE(problems);
  CHECK(problems.empty());
}

/// Whether a point lies in a contour, by the number of its edges to the right.
bool encloses(std::span<const Vec2> ring, Vec2 point) {
  bool inside = false;
  for (std::size_t i = 0; i < ring.size(); ++i) {
    const Vec2 a = ring[i] - point;
    const Vec2 b = ring[(i + 1) % ring.size()] - point;
    inside = inside != ((a.y > 0) != (b.y > 0) && cross(a, b) * (b.y - a.y) > 0);
  }
  return inside;
}

}  // namespace

TEST_CASE("figures keep their rules on every tick of damage or a new clip in a whole run") {
  const World world{.hero = GENERATE(from_range(every<HeroKind>()))};
  State state = start(world, 3);
  std::string breaches;
  int looks = 0;
  while (state.state == Mode::play && breaches.empty()) {
    const State before = state;
    advance(world, state, reflex(world.tuning, state));
    state.hp = state.max_hp;
    if ((!state.marks.empty() && state.marks.back().born == state.clock) ||
        doings_in(before) != doings_in(state)) {
      breaches = breaches_in(actors_of(world, state), actors_of(world, before));
      ++looks;
    }
  }
  CAPTURE(state.clock);
  check_none(breaches);
  CHECK(looks > 1000);
}

TEST_CASE("every swing is sweeping as it lands, and a blow in the wind-up is not") {
  for (const Move move : every<Move>()) {
    Play play({.seed = dodge_seed(move)});
    if (figures(play.world().tuning, move).delivery != Delivery::swing) {
      continue;
    }
    CAPTURE(spelling(move));
    State state = play.until([](const State& now) { return now.hero.mercy > 0; }).state();
    check_none(breaches_of(play.world(), state));
    Enemy& enemy = state.enemies[0];
    begin(enemy, Activity::windup, figures(play.world().tuning, move).windup);
    for (enemy.ticks = 1; enemy.ticks < enemy.length; ++enemy.ticks) {
      CAPTURE(enemy.ticks);
      CHECK_THAT(breaches_of(play.world(), state),
                 contains("weapon-sweeps: the ") && contains("blow-in-fast-window: "));
    }
  }
}

TEST_CASE("a hero's blow outside the sweep breaks the rule") {
  Arena arena(GENERATE(HeroKind::knight, HeroKind::barbarian, HeroKind::rogue));
  arena.next_damage(arena.dummy({0, -1.2}));
  check_none(breaches_of(arena.world, arena.state));
  for (const double share : {0.05, 0.1, 0.15, 0.2, 0.25, 0.7, 0.8, 0.9}) {
    CAPTURE(spelling(arena.state.hero.kind), share);
    arena.state.hero.ticks = rounded(share * arena.state.hero.length);
    const std::string breaches = breaches_of(arena.world, arena.state);
    CHECK_THAT(breaches, contains("weapon-sweeps"));
    if (share != sweep_of(arena.state.hero.kind).from) {
      CHECK_THAT(breaches, contains("blow-in-fast-window"));
    }
  }
}

TEST_CASE("a weapon that is sideways at rest breaks its rule") {
  pp::DrawList list = list_with_assets();
  Stance stance = standing(list, role_of(HeroKind::knight), {}, {0, 1}, 0);
  stance.figure.pose()[stance.figure.model().find_joint("hand").value()].turn =
      pp::Quaternion::of(Transform().turned_z(pp::pi / 2));
  list.begin_scene({});
  draw_figure(list, "knight", stance);
  CHECK_THAT(breaches_in(list), contains("weapon-upright: the knight's weapon is held sideways"));
}

TEST_CASE("a figure with no model is a pawn, and its file is named") {
  const Arena arena;
  pp::DrawList list;
  list.begin_scene({});
  draw_actors(list, arena.world, arena.state);
  CHECK(list.pose_of("knight").has_value());
  CHECK(breaches_in(list) == "asset: assets/knight.glb is missing\n");
}

TEST_CASE("the shape on the floor is the shape that hurts") {
  pp::Rng rng{2};
  int wrong = 0;
  int inside = 0;
  for (const Move move : every<Move>()) {
    const Play play({.seed = dodge_seed(move)});
    for (const Threat& threat : play.state().threats) {
      std::vector<Vec2> ring;
      std::vector<pp::Contour> contours;
      outline_of(threat.area).flatten(1e-4, ring, contours);
      for (int probe = 0; probe < 100; ++probe) {
        const Vec2 point = threat.area.origin + Vec2{rng.between(-4, 4), rng.between(-4, 4)};
        inside += covers(threat.area, point) ? 1 : 0;
        wrong += covers(threat.area, point) == encloses(ring, point) ? 0 : 1;
      }
    }
  }
  CHECK(wrong == 0);
  CHECK(inside > 200);
}

TEST_CASE("the picture rules hold all through a run, in both window shapes and languages") {
  const pp::View view = GENERATE(pp::View{{320, 180}}, pp::View{{180, 320}, pp::Language::ko});
  const World world{.hero =
                        view.language == pp::Language::ko ? HeroKind::barbarian : HeroKind::mage};
  State state = start(world, 2);
  state.god = true;
  pp::DrawList loading = list_with_assets(view, pp::DrawList::Purpose::loading);
  draw(world, state, view, loading);
  while (state.state == Mode::play) {
    advance(world, state, reflex(world.tuning, state));
    if (state.clock % 1201 == 0) {
      pp::DrawList list = list_with_assets(view);
      draw(world, state, view, list);
      CAPTURE(state.clock);
      check_none(broken_rules(layout_of(list, loading)));
    }
  }
}

TEST_CASE("the HUD has room for every relic at once, and names the ware at hand") {
  Play play;
  for (const std::string& relic : spellings<Relic>()) {
    cheat(play, "give " + relic);
  }
  cheat(play, "enter shop");
  play.set("hero.at.y", "2.5");
  for (const pp::Window window : {pp::Window{640, 360}, pp::Window{360, 640}}) {
    const pp::Layout layout = layout_of(play.instance(), {window});
    check_none(broken_rules(layout));
    CHECK_THAT(text_in(layout, "hud.note"), contains("Potion"));
    CHECK(box_of(layout, "hud.relics").value().bottom() < window.height);
  }
}

TEST_CASE("the pause has a figure for every relic, on a phone too") {
  Play play;
  for (const std::string& relic : spellings<Relic>()) {
    for (int stack = 0; stack < most_stacks; ++stack) {
      cheat(play, "give " + relic);
    }
  }
  play.tap(Key::pause);
  const pp::View view{.window = GENERATE(pp::Window{640, 360}, pp::Window{360, 640}),
                      .language = GENERATE(pp::Language::en, pp::Language::ko),
                      .touch = true};
  const pp::Layout layout = layout_of(play.instance(), view);
  check_none(broken_rules(layout));
  CHECK_THAT(text_in(layout, "hud.relic"), contains("+60%"));
}

TEST_CASE("the death screen names the killer and the attack") {
  Play play;
  cheat(play, "goto 1 7");
  play.set("hp", "1").until([](const State& state) { return state.screen == Screen::result; });
  CHECK(text_in(layout_of(play.instance(), {}), "hud.culprit") ==
        "The Gravedigger's shovel killed you");
  CHECK_FALSE(play.state().progress.run.exists);
}

}  // namespace bonemaze
