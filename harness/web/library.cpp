#include "web/library.hpp"

#include <fmt/core.h>

#include "playproof/detail/escape.hpp"

#include "core/interpreter.hpp"
#include "web/page.hpp"

namespace playproof::web {
namespace {

class PageLibrary final : public Library {
 public:
  explicit PageLibrary(const Heartbeat& beat) : Library({{.game = define_game()}}, beat) {}

  const std::vector<StageSource>& stage_files(const Game& /*game*/) const override {
    return stages;
  }
  std::string stages_place(const Game& /*game*/) const override { return "the web build"; }
  std::optional<StageSource> stage_file_named(const Game& /*game*/, std::string_view /*word*/,
                                              const std::string& /*folder*/) const override {
    return std::nullopt;
  }
  std::string read_stage(const std::string& file) const override {
    throw BadInput("a page cannot read " + file);
  }

  std::shared_ptr<const Assets> assets(const Game& /*game*/) const override {
    if (!assets_) {
      std::vector<std::string> names;
      names.reserve(asset_files.size());
      for (const auto& [name, bytes] : asset_files) {
        names.push_back(name);
      }
      assets_ = std::make_shared<const Assets>(
          "assets", std::move(names),
          [this](const std::string& name) { return asset_files.at(name); });
    }
    return assets_;
  }

  std::map<std::string, std::string> asset_files;
  std::vector<StageSource> stages;

 private:
  mutable std::shared_ptr<const Assets> assets_;
};

PageLibrary& page_library() {
  static const Heartbeat unwatched;
  static PageLibrary only(unwatched);
  return only;
}

}  // namespace

const Library& library() {
  return page_library();
}

/// Plays a tape, and gives a line for each snapshot. A failure is a last line, as a JSON string.
PLAYPROOF_EXPORT const char* run_tape() {
  return answer([] {
    std::string lines;
    Interpreter interpreter(library(), "", {.snapshot = [&](const std::string& json) {
                              lines.append(json).append("\n");
                            }});
    TapeOutcome outcome;
    play_commands(interpreter, parse_tape(question(), "tape"), outcome);
    if (outcome.failure) {
      lines += json_string(fmt::format("tape:{}: {}", outcome.line, to_string(*outcome.failure)));
    }
    return lines;
  });
}

/// The question is the file's path within the game's folder, a line feed, and its bytes.
PLAYPROOF_EXPORT const char* add_file() {
  return answer([] {
    const std::string path = question().substr(0, question().find('\n'));
    const std::string& extension = library().games()[0].game.stage_extension;
    constexpr std::string_view assets = "assets/";
    if (path.starts_with(assets)) {
      page_library().asset_files[path.substr(assets.size())] = question().substr(path.size() + 1);
    } else if (path.starts_with("stages/") && !extension.empty() && path.ends_with(extension)) {
      const std::size_t name = path.rfind('/') + 1;
      page_library().stages.push_back({path.substr(name, path.size() - name - extension.size()),
                                       path, question().substr(path.size() + 1)});
    }
  });
}

}  // namespace playproof::web
