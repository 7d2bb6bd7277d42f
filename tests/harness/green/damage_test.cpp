#include <cctype>

#include "playproof/rng.hpp"
#include "playproof/words.hpp"

#include "harness/green/unruly_project.hpp"

// A project that fails for one reason is damaged at random. It must not turn green in silence.
namespace playproof {
namespace {

constexpr int damages = 120;

class Vandal {
 public:
  Vandal(const UnrulyProject& project, std::uint32_t seed) : project_(&project), rng_{seed} {
    for (const char* top : {"games", "golden", "fuzz"}) {
      places_.emplace_back(top);
      for (const auto& entry : fs::recursive_directory_iterator(project / top)) {
        places_.push_back(entry.path().lexically_relative(project.path()));
      }
    }
    std::ranges::sort(places_);
  }

  struct Damage {
    std::string deed;
    /// What a green gate must name.
    std::string name;
    std::vector<std::string> flags;
  };

  Damage strike() {
    const int way = rng_.below(8);
    if (way == 0) {
      const std::string text = mistyped(project_->read("playproof.toml"));
      project_->write("playproof.toml", text);
      return {"the settings became\n" + text, "playproof.toml"};
    }
    if (way == 1) {
      std::vector<std::string> flags{"unruly", "--layer", "reach,monkey,golden", "--check", "*"};
      std::string& word = flags[rng_.below(4)];
      word = mistyped(word);
      return {"the flags became " + join(flags, " "), word, flags};
    }
    const fs::path place = rng_.pick(places_);
    return {place.string() + " was " + harm(*project_ / place, way), place.string()};
  }

 private:
  std::string mistyped(std::string text) {
    const std::string before = text;
    while (text == before) {
      const auto at = static_cast<std::size_t>(rng_.below(static_cast<int>(text.size())));
      if (std::isalpha(text[at]) != 0) {
        rng_.chance(0.5) ? text.erase(at, 1) : text.insert(at, 1, 'z');
      }
    }
    return text;
  }

  std::string move(const fs::path& from, const fs::path& to) const {
    std::error_code error;
    if (!fs::exists(to)) {
      fs::rename(from, to, error);
    }
    return "moved to " + to.lexically_relative(project_->path()).string();
  }

  std::string harm(const fs::path& place, int way) {
    std::string name = place.filename();
    switch (way) {
      case 2:
        fs::remove_all(place);
        return "deleted";
      case 3:
        return move(place,
                    place.parent_path() / (rng_.chance(0.5) ? mistyped(name) : name + ".txt"));
      case 4:
        return move(place, (*project_ / rng_.pick(places_)).parent_path() / name);
      case 5:
        std::ranges::transform(name, name.begin(),
                               [&](char c) { return rng_.chance(0.5) ? std::toupper(c) : c; });
        return move(place, place.parent_path() / name);
      default:
        for (const fs::path& file :
             fs::is_directory(place) ? all_files_below(place) : std::vector{place}) {
          fs::resize_file(file, way == 6 ? 0 : rng_.below(static_cast<int>(fs::file_size(file))));
        }
        return way == 6 ? "emptied" : "cut short";
    }
  }

  const UnrulyProject* project_;
  Rng rng_;
  std::vector<fs::path> places_;
};

void build_failing(const UnrulyProject& project, const std::string& fault) {
  project.add_settings(
      "[paths]\ngames = \"games\"\ngolden = \"golden\"\ncorpus = \"fuzz/corpus\"\n");
  project.write_stage("attic", "");
  project.write_scene("rest");
  project.write("fuzz/corpus/unruly/bug.tape", "stage yard\ndown right\nwait 4\nexpect x == 4\n");
  project.approve();
  REQUIRE(project.run({"reach", "unruly", "--save"}).status == 0);
  REQUIRE(project.run({"verify"}).status == 0);
  if (fault == "stage") {
    project.write_stage("cellar", "walled");
  } else if (fault == "scene") {
    project.write_scene("rest", "tune icon 9");
  } else {
    project.write("fuzz/corpus/unruly/bug.tape", "stage yard\ndown right\nwait 4\nexpect x == 5\n");
  }
  project.commit();
  REQUIRE(project.run({"verify"}).status == 1);
}

TEST_CASE("however a failing project is damaged, the gate never turns green in silence") {
  const std::string fault = GENERATE("stage", "scene", "regression");
  const UnrulyProject project;
  build_failing(project, fault);
  Vandal vandal(project, static_cast<std::uint32_t>(fault.size()));
  int named = 0;
  for (int count = 0; count < damages; ++count) {
    const Vandal::Damage damage = vandal.strike();
    INFO("with a failing " << fault << ", " << damage.deed);
    std::vector<std::string> words = damage.flags;
    words.insert(words.begin(), "verify");
    if (const SubprocessResult plain = project.run(words); plain.status == 0) {
      // Only what leaves no trace in the tree may need the history to be seen.
      const bool may_be_traceless =
          damage.flags.empty() &&
          (damage.deed.find("moved") == std::string::npos || !fs::exists(project / damage.name));
      words.insert(words.end(), {"--changed-since", "HEAD"});
      CHECK_THAT(may_be_traceless ? project.run(words).out : plain.out, contains(damage.name));
      ++named;
    }
    project.git({"checkout", "--quiet", "HEAD", "--", "."});
    project.git({"clean", "--quiet", "--force", "-d"});
  }
  CHECK(named < damages / 4);
}

}  // namespace
}  // namespace playproof
