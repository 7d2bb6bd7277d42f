#pragma once

#include "harness/support/program.hpp"
#include "platform/json.hpp"
#include "testing/catch.hpp"

namespace playproof {

/// A project of the hopper, with its base in the folder `base`. Each has its own stage and sources.
class TwoBuilds : public ScratchProject {
 public:
  explicit TwoBuilds(const std::string& rules, const std::string& base_rules = "")
      : ScratchProject("compared_games",
                       "[compare]\nticks = 2_000_000\n[monkey]\nticks = 20_000\n") {
    for (const auto& [root, stage] : {std::pair(path(), rules), {path() / "base", base_rules}}) {
      fs::create_directories(root);
      fs::copy(source_folder() / "tests/compared/games", root / "games",
               fs::copy_options::recursive);
      write_file(root / "games/hopper/stages/field.txt", stage);
    }
    write("base/playproof.toml", "");
    fs::create_directories(path() / "base/bin");
    fs::copy_file(built_program("compared_games"), path() / "base/bin/runner");
  }

  /// Makes a line of the base's source read otherwise, and gives it as FILE:LINE.
  std::string edit_base(const std::string& file, const std::string& now,
                        const std::string& before) const {
    std::string text = read("base/" + file);
    const std::size_t at = text.find(now);
    REQUIRE(at != std::string::npos);
    write("base/" + file, text.replace(at, now.size(), before));
    return file + ":" + std::to_string(1 + std::ranges::count(text.substr(0, at), '\n'));
  }

  SubprocessResult compare(std::vector<std::string> flags = {}) const {
    flags.insert(flags.begin(), {"compare", "--against", "base/bin/runner"});
    return run(flags);
  }

  Json compared(std::vector<std::string> flags = {}) const {
    flags.emplace_back("--json");
    const SubprocessResult result = compare(flags);
    INFO(result.err);
    Json json = Json::parse(result.out);
    CHECK(result.status == (json["same"] == true ? 0 : 1));
    return json;
  }

  /// The one difference that is named by this path.
  Json difference(const std::string& path, const Json& json) const {
    for (const Json& each : json["differences"]) {
      if (each["paths"][0] == path) {
        CHECK_THAT(read(each["tape"].get<std::string>()),
                   !contains("\nset ") && !contains("\ncheat "));
        return each;
      }
    }
    throw std::runtime_error("nothing differs in " + path + ": " + json.dump());
  }
};

}  // namespace playproof
