#include "format/parse.hpp"
#include "sketch.hpp"

namespace guardians {
namespace {

const std::string plain = sketch({"#######", "#HFMbE#", "#######"}, "b = { kind = \"bell\" }");

Stage parsed(const std::string& text) {
  return parse_stage(choice_of(text).chosen);
}

std::string replaced(std::string text, const std::string& from, const std::string& to) {
  for (std::size_t at = text.find(from); at != std::string::npos;
       at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

void check_refused(const std::string& text, const std::string& message) {
  CHECK_THROWS_WITH(parsed(text), contains("sketch.toml:" + message));
}

TEST_CASE("stages load the same however people save them") {
  const std::string text =
      GENERATE(replaced(plain, "\n", "\r\n"), "\xEF\xBB\xBF" + plain, replaced(plain, "\n", "  \n"),
               replaced(plain, "E#", "E# \t"), replaced(plain, "'''", "'''\n\n"),
               replaced(plain, "#\n'''", "#\n\n  \n  '''"), replaced(plain, "bell", "BELL"),
               replaced(plain, "'''", R"(""")"), replaced(plain, "'''\n#", "'''#"),
               replaced(plain, "Sketch", "첫 종소리"), plain.substr(0, plain.size() - 1));
  INFO(text);
  const Stage stage = parsed(text);
  CHECK(stage.rows == parsed(plain).rows);
  CHECK(stage.things.at(0).kind == Kind::bell);
  CHECK(stage.flaw.empty());
}

TEST_CASE("a space is air, even at the end of a row") {
  CHECK(parsed(sketch({"H F  ", "M E.#"})).rows == Rows{"H.F..", "M.E.#"});
}

TEST_CASE("the Korean name is optional") {
  CHECK(parsed(plain).name_ko == "Sketch");
  CHECK(parsed("name_ko = '밤'\n" + plain).name_ko == "밤");
}

TEST_CASE("a malformed map gives file, line, column and cause") {
  check_refused(replaced(plain, "bE#", "bE"), "6:7: uneven rows: this row of the map is 6 tiles");
  check_refused(replaced(plain, "bE#", "bE##"), "6:8: uneven rows");
  check_refused(replaced(plain, "Mb", "MX"), "6:5: unknown glyph \"X\"");
  check_refused(replaced(plain, "Mb", "M종"), "6:5: unknown glyph \"종\"");
  check_refused(replaced(plain, "Mb", "M\t"), "6:5: unknown glyph (a tab)");
  check_refused(replaced(replaced(plain, "'''\n#######\n#H", "'''\n\n#######\n#?"), "\n", "\r\n"),
                "7:2: unknown glyph");
  check_refused(sketch({}), "5:1: the map is empty");
}

TEST_CASE("malformed keys give file, line, column and cause") {
  check_refused("", "1:1: the stage has no \"format\"");
  check_refused("\xFF\xFEx", "1:1: the stage is saved as UTF-16");
  check_refused("format = ", "1:10: not valid TOML");
  check_refused(replaced(plain, "= 1", "= 2"), "1:10: unknown format");
  check_refused(replaced(plain, "\"Sketch\"", "7"), "2:8: name must be text");
  check_refused("exit_need = []\n" + plain,
                R"(1:1: unknown key "exit_need"; did you mean "exit_ne)");
  check_refused("exit_needs = 'b'\n" + plain, "1:14: exit_needs must be a list");
  check_refused("exit_needs = ['bell']\n" + plain, "1:15: \"bell\" cannot name a thing");
  check_refused("accepts_dead_ends = ''\n" + plain, "1:21: accepts_dead_ends must give the reason");
  check_refused("needs_all_three = 1\n" + plain, "1:19: needs_all_three must be true or false");
  check_refused(replaced(plain, "bell", "bel"),
                R"(10:14: unknown kind "bel"; did you mean "bell")");
  check_refused(replaced(plain, "bell", "scale"), R"(10:5: scale "b" has no "weight")");
  check_refused(replaced(plain, "bell", "gate"), R"(10:5: gate "b" has no "needs")");
  check_refused(replaced(plain, " }", ", span = 2 }"), R"(10:22: bell "b" takes no "span")");
  check_refused(replaced(plain, "bell\"", "wind\", height = 0"), "10:31: height must be a whole");
  check_refused(replaced(plain, "b =", "B ="), "10:1: \"B\" cannot name a thing");
  check_refused(sketch({"HFME"}, "b = 'bell'"), "8:5: a thing must be a table");
}

TEST_CASE("each limit is named") {
  check_refused(sketch({"HFMEOOOOO"}), "5:9: the map has 5 stones; the limit is 4");
  check_refused(sketch({"HFME@@"}), "5:6: the map has 2 orbs; the limit is 1");
  check_refused(sketch({std::string(65, '*')}), "5:65: the map has 65 moon beads");
  check_refused(sketch({std::string(33, 'n')}, "n={kind='wisp'}"), "5:33: the map has 33 night");
  check_refused(sketch({std::string(257, '.')}), "5:257: this row is 257 tiles wide; the limit");
  check_refused(sketch(Rows(129, ".")), "133:1: the map is 129 rows high; the limit is 256x128");
  check_refused(plain + std::string(1 << 20, '\n'), "1:1: the stage is 1048");
  std::string things;
  for (const char letter : std::string("0123456789abcdefghijklmnopqrstuvw")) {
    things += letter + std::string("={kind='bell'}\n");
  }
  check_refused(sketch({"HFME"}, things), "40:1: the stage has 33 things; the limit is 32");
  CHECK(parsed(sketch(Rows(128, std::string(256, '.')))).cells.size() == 256 * 128);
}

TEST_CASE("a tunable that would break the physics is refused") {
  CHECK_THROWS_WITH(make_world({.fox_speed = 500}, choice_of(plain)), contains("fox_speed is 500"));
}

/// What the structure rules find, a line each.
std::string findings_in(const std::string& text) {
  const pp::Adapter<Guardians> game(choice_of(text), {});
  std::string lines;
  for (const auto& rule : game.checks().rules) {
    pp::Findings findings;
    rule.run(0, findings);
    for (const auto& finding : findings.all()) {
      lines += rule.name + " " + to_string(finding.place) + ": " + finding.message + "\n";
    }
  }
  return lines;
}

void check_found(const std::string& text, const std::string& rule, const std::string& message) {
  CHECK_THAT(findings_in(text), contains(rule + " sketch.toml:" + message));
}

TEST_CASE("each structure rule finds its fault, and says where") {
  CHECK(findings_in(plain).empty());
  check_found(sketch({"HFE"}), "start-and-exit", "5:1: the map has no start for magpie (M)");
  check_found(sketch({"HFMEE"}), "start-and-exit", "5:5: a second exit");
  check_found(sketch({"HF#M#E"}), "nothing-starts-in-rock", "5:4: \"M\" starts in rock");
  check_found(sketch({"HFMEx"}), "defined-and-used",
              "5:5: \"x\" is in the map, but is not defined");
  check_found(replaced(plain, "Mb", "M."), "defined-and-used", "10:1: bell \"b\" is defined, but");
  check_found(sketch({"HFME"}, "", "exit_needs=['q']"), "real-things",
              "3:13: exit_needs names \"q");
  check_found(sketch({"HFME"}, "", "order=['@']"), "real-things", "3:8: order names the orb");
  check_found(sketch({"HFMEg"}, "g={kind='gate',needs=['q']}"), "real-things", "8:23: gate \"g\"");
  check_found(sketch({"HFMEg"}, "g={kind='gate',needs=[]}"), "real-things",
              "8:1: gate \"g\" needs");
  check_found(sketch({"HFMEw"}, "w={kind='wind'}", "exit_needs=['w']"), "real-things",
              "3:13: wind \"w\" is needed, but can never be active");
  check_found(sketch({"HFMEgh"}, "g={kind='gate',needs=['h']}\nh={kind='gate',needs=['g']}"),
              "no-cycle", "8:1: gate \"g\" can never open, as its needs form a cycle: g -> h -> g");
  check_found(sketch({"HFMEl"}, "l={kind='lock'}"), "have-an-orb", "8:1: lock \"l\" needs an orb");
  check_found(sketch({"HFME@kl"}, "k={kind='lock'}\nl={kind='lock'}"), "have-an-orb",
              "9:1: lock \"l\" has no orb");
  check_found(sketch({"HFMEs"}, "s={kind='scale',weight=7}"), "can-be-balanced",
              "8:1: scale \"s\" asks for a weight of 7");
  CHECK(findings_in(sketch({"HFME@s"}, "s={kind='scale',weight=7}")).empty());
  check_found(sketch({"p...", "HFME"}, "p={kind='plate'}"), "on-a-floor",
              "5:1: plate \"p\" has no");
}

TEST_CASE("a stage that lacks a start cannot be played") {
  CHECK_THROWS_WITH(Night(night_of({"HFE"})), contains("sketch.toml:5:1: the map has no start"));
}

const Night::Options workshop =
    night_of({"..............", "HFM.O.b.g@*n.E", "#######_######"},
             "b={kind='bell'}\ng={kind='gate',needs=['b']}\nn={kind='wisp',span=1}");

/// What one invariant says after a field is changed behind the game's back.
std::string broken_by(Night& night, const std::string& invariant, const std::string& path,
                      const std::string& value) {
  night.instance().remember();
  night.set(path, value);
  const auto& all = night.instance().checks().invariants;
  return std::ranges::find(all, invariant, &pp::BoundChecks::Invariant::name)
      ->problem()
      .value_or("it holds");
}

TEST_CASE("each invariant catches its fault") {
  const auto [invariant, path, value,
              message] = GENERATE(table<std::string, std::string, std::string, std::string>({
      {"no-body-in-rock", "fox.y", "2.5", "fox at (1.500, 2.500) is in rock"},
      {"no-body-in-rock", "haetae.x", "-4", "off the map"},
      {"no-body-in-rock", "stones[0].x", "8.5", "a stone at (8.500, 2.000) is in a closed gate"},
      {"stones-are-solid", "magpie.x", "4.5", "in a stone"},
      {"no-stone-is-lost", "stones[0].sunk", "true", "sunk where there is no pit"},
      {"orb-is-not-lost", "orb.state", "absent", "vanished"},
      {"orb-is-not-lost", "orb.state", "used", "no lock is open"},
      {"orb-is-not-lost", "orb.y", "3", "in rock"},
      {"score-counts-beads", "score", "3", "the score is 3 with 0"},
      {"gates-follow-their-needs", "active", "1", "gate \"g\" is closed"},
      {"night-things-keep-their-beat", "prowlers[0].paces", "999", "beyond its span"},
  }));
  Night night(workshop);
  CHECK_THAT(broken_by(night, invariant, path, value), contains(message));
}

TEST_CASE("undoing what is set for good is caught") {
  Night night(workshop);
  cheat(night, "activate", {"b"});
  cheat(night, "place", {"magpie", "10", "1"});
  cheat(night, "stone", {"1", "7", "1"});
  night.wait_seconds(1);
  const std::string invariant = "nothing-is-undone";
  CHECK_THAT(broken_by(night, invariant, "active", "0"), contains("bell \"b\" was set for good"));
  CHECK_THAT(broken_by(night, invariant, "beads", "0"), contains("moon bead"));
  CHECK_THAT(broken_by(night, invariant, "stones[0].y", "2"), contains("has left it"));
  cheat(night, "clear", {});
  CHECK_THAT(broken_by(night, "progress-only-grows", "progress.cleared", "0"),
             contains("number 0 of what was earned is lost"));
}

TEST_CASE("cheats refuse what would break the night") {
  Night night(workshop);
  CHECK_THROWS_WITH(cheat(night, "place", {"fox", "0", "2"}), contains("is solid"));
  CHECK_THROWS_WITH(cheat(night, "stone", {"1", "1", "1"}), contains("fox is on that tile"));
  CHECK_THROWS_WITH(cheat(night, "activate", {"g"}), contains("did you mean \"b\""));
  cheat(night, "orb", {});
  CHECK(night.state().orb.state == OrbState::carried);
  cheat(night, "night", {"1"});
  CHECK(night.state().orb.state == OrbState::loose);
}

}  // namespace
}  // namespace guardians
