#include <cstdlib>

#include "playproof/rng.hpp"

#include "harness/build/user_project.hpp"
#include "testing/catch.hpp"

namespace playproof {
namespace {

constexpr int layouts_in_a_hand = 7;

/// What its author does between the edit and the command.
enum class Habit : std::uint8_t { nothing, builds, keeps_old_time, commits };

/// One of `count` choices. Over a hand of layouts each is dealt, in an order that the seed decides.
int dealt(std::uint32_t seed, int turn, int count) {
  std::vector<int> choices(layouts_in_a_hand);
  Rng rng{Rng{seed}.next_bits()};
  for (int i = 0; i < layouts_in_a_hand; ++i) {
    choices[i] = i % count;
    std::swap(choices[i], choices[rng.below(i + 1)]);
  }
  return choices[turn];
}

void change(const UserProject& project, Habit habit, const fs::path& file, const std::string& from,
            const std::string& to) {
  const fs::file_time_type saved = fs::last_write_time(file);
  UserProject::edit(file, from, to);
  if (habit == Habit::keeps_old_time) {
    fs::last_write_time(file, saved - std::chrono::hours(1));
  } else if (habit == Habit::commits) {
    project.commit();
  }
  if (habit == Habit::builds || habit == Habit::keeps_old_time) {
    project.build();
  }
}

TEST_CASE("in any layout, a change to play is never passed or called the same") {
  const char* chosen = std::getenv("PLAYPROOF_LAYOUT_SEED");
  const std::uint32_t seed = 16 * (chosen == nullptr ? 1 : std::stoi(chosen));
  const int turn = GENERATE(range(0, layouts_in_a_hand));
  const Layout layout{
      .sources = static_cast<Layout::Sources>(dealt(seed, turn, 6)),
      .figure = static_cast<Layout::Figure>(dealt(seed + 1, turn, 7)),
      .is_subfolder = dealt(seed + 2, turn, 2) == 0,
      .generator = dealt(seed + 3, turn, 4) == 3 ? "Unix Makefiles" : "Ninja",
      .c_flags = std::array{"-O0", "-O2", "-O3 -g", "-Os", "-O2 -flto"}[dealt(seed + 4, turn, 5)]};
  const auto habit = static_cast<Habit>(dealt(seed + 5, turn, 4));
  INFO(words_for(layout) << ", habit " << static_cast<int>(habit));
  const UserProject project(layout);
  project.must({"git", "tag", "base"});
  const SubprocessResult unchanged =
      project.run({"verify", "--deep", "--against", "base", "--same"});
  INFO(unchanged.out);
  REQUIRE(unchanged.status == 0);

  change(project, habit, project.rules_file(), "x = 7", "x = 9");
  const SubprocessResult unrun = project.compare("base");
  CHECK(unrun.status == 1);
  CHECK_THAT(unrun.out, contains("undecided") && contains("1 never run") && contains("rules.c:1"));

  UserProject::edit(project.rules_file(), "x = 9", "x = 7");
  change(project, habit, project.figure_file(), "100", "200");
  if (layout.figure == Layout::Figure::cache) {
    CHECK_THAT(project.compare("base").out, contains("undecided") && contains("default of LENGTH"));
    project.must({"cmake", "-ULENGTH", "build"});
  }
  const SubprocessResult gate = project.run({"verify", "--changed-since", "base"});
  CHECK(gate.status == 1);
  CHECK_THAT(gate.out, contains("beyond"));
  CHECK_THAT(project.compare("base").out, contains("walk: differs"));
}

}  // namespace
}  // namespace playproof
