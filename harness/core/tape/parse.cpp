#include "core/tape/parse.hpp"

#include <algorithm>
#include <charconv>
#include <limits>

#include <fmt/core.h>

#include "playproof/typed_text.hpp"
#include "playproof/words.hpp"

#include "core/tape/format.hpp"
#include "core/tape/line_words.hpp"

namespace playproof {
namespace {

constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
constexpr double farthest = 1e9;
constexpr std::size_t longest_shot_name = 200;

Command parse_version(Arguments& words) {
  const std::int64_t version = words.integer("the format version", 1, 1'000'000);
  if (version > tape_format_version) {
    throw BadInput(
        fmt::format("this tape has format {}, and this playproof reads up to {}; use a "
                    "newer playproof",
                    version, tape_format_version));
  }
  return command::Version{};
}

Command parse_seed(Arguments& words) {
  constexpr std::int64_t highest = std::numeric_limits<std::uint32_t>::max();
  return command::Seed{static_cast<std::uint32_t>(words.integer("a seed", 0, highest))};
}

Command parse_size(Arguments& words) {
  const std::string width = words.word();
  return command::Send{{Event::resize(parse_window(width, words.word()))}};
}

Command parse_language(Arguments& words) {
  if (words.take("ko")) {
    return Language::ko;
  }
  if (words.take("en")) {
    return Language::en;
  }
  throw BadInput(unknown_name("language", words.word(), std::array<std::string, 2>{"en", "ko"}));
}

template <Event (*Make)(Key)>
Command parse_keys(Arguments& words) {
  command::Send send{{Make(key_named(words.word()))}};
  while (words.left() > 0) {
    send.events.push_back(Make(key_named(words.word())));
  }
  return send;
}

Vec2 parse_point(Arguments& words) {
  return {words.number("X", -farthest, farthest), words.number("Y", -farthest, farthest)};
}

int parse_pointer_id(Arguments& words) {
  constexpr int highest = std::numeric_limits<int>::max();
  return words.left() == 0 ? mouse_pointer : static_cast<int>(words.integer("ID", 0, highest));
}

Command parse_pointer(Arguments& words) {
  if (words.take("up")) {
    return command::Send{{Event::pointer_up(parse_pointer_id(words))}};
  }
  const bool down = words.take("down");
  if (!down && !words.take("move")) {
    const std::array<std::string, 3> actions{"down", "move", "up"};
    throw BadInput(unknown_name("pointer action", words.word(), actions));
  }
  const Vec2 at = parse_point(words);
  const int id = parse_pointer_id(words);
  return command::Send{{down ? Event::pointer_down(at, id) : Event::pointer_move(at, id)}};
}

Command parse_axis(Arguments& words) {
  const Axis axis = axis_named(words.word());
  return command::Send{{Event::axis_move(axis, words.number("an axis's value", -1, 1))}};
}

Command parse_until(Arguments& words) {
  Condition condition = take_condition(words);
  if (!words.take("within")) {
    throw words.misuse("\"within\" is missing");
  }
  return command::Until{std::move(condition), words.duration()};
}

Command parse_cheat(Arguments& words) {
  command::Cheat cheat{.name = words.word()};
  while (words.left() > 0) {
    cheat.arguments.push_back(words.word());
  }
  return cheat;
}

Command parse_snapshot(Arguments& words) {
  command::Snapshot snapshot;
  while (words.left() > 0) {
    snapshot.paths.push_back(words.word());
  }
  return snapshot;
}

Command parse_camera(Arguments& words) {
  if (words.take("reset")) {
    return DebugCamera{};
  }
  if (words.left() == 3) {
    return DebugCamera{FlatCamera{parse_point(words), words.number("ZOOM", 1e-4, 1e4)}};
  }
  if (words.left() != 6) {
    throw words.misuse("a camera takes three numbers or six");
  }
  SpaceCamera camera;
  for (std::array<double, 3>* point : {&camera.eye, &camera.target}) {
    std::ranges::generate(*point, [&] { return words.number("a position", -farthest, farthest); });
  }
  if (camera.eye == camera.target) {
    throw BadInput("the camera's eye and target are the same point");
  }
  return DebugCamera{camera};
}

Command parse_shot(Arguments& words) {
  std::string name = words.word();
  if (lower_case(name).ends_with(".png")) {
    name.resize(name.size() - 4);
  }
  const bool unfit = std::ranges::any_of(
      name, [](char c) { return c == '/' || c == '\\' || static_cast<unsigned char>(c) < ' '; });
  if (unfit || name.empty() || name.starts_with('.') || name.size() > longest_shot_name) {
    throw BadInput(
        fmt::format("\"{}\" cannot name a shot: a name stays in its folder, so it has no "
                    "slash and no leading dot, and from 1 to {} bytes",
                    abbreviated(name, 60), longest_shot_name));
  }
  return command::Shot{name};
}

Command parse_shed(Arguments& words) {
  return command::ShedEffects{static_cast<int>(words.integer("a count of effects", 0, 100))};
}

Command parse_touch(Arguments& words) {
  if (words.take("on")) {
    return command::Touch{true};
  }
  if (words.take("off")) {
    return command::Touch{false};
  }
  throw BadInput(unknown_name("setting", words.word(), std::array<std::string, 2>{"on", "off"}));
}

template <bool drawn>
Command parse_sensed(Arguments& words) {
  const std::string name = words.word();
  return command::Sensed{drawn, name,
                         words.take("none") ? "none" : hash_text(parse_hash(words.word()))};
}

template <class Simple>
Command parse_nothing(Arguments& /*words*/) {
  return Simple{};
}

template <class Named>
Command parse_name(Arguments& words) {
  return Named{words.word()};
}

template <class Assignment>
Command parse_assignment(Arguments& words) {
  return Assignment{words.word(), words.word()};
}

struct Syntax {
  std::string_view name;
  std::string_view usage;
  Command (*parse)(Arguments&);
};

constexpr auto grammar = std::to_array<Syntax>({
    {"wait", "wait TICKS, or wait 2.5s",
     [](Arguments& words) -> Command { return command::Wait{words.duration()}; }},
    {"down", "down KEY...", parse_keys<Event::key_down>},
    {"up", "up KEY...", parse_keys<Event::key_up>},
    {"tap", "tap KEY",
     [](Arguments& words) -> Command { return command::Tap{key_named(words.word())}; }},
    {"pointer", "pointer down X Y [ID], pointer move X Y [ID], or pointer up [ID]", parse_pointer},
    {"axis", "axis NAME VALUE", parse_axis},
    {"playproof", "playproof 1", parse_version},
    {"game", "game NAME", parse_name<command::Game>},
    {"seed", "seed N", parse_seed},
    {"stage", "stage NAME, or stage FILE", parse_name<command::Stage>},
    {"stage-inline", "stage-inline NAME", parse_name<command::InlineStage>},
    {"tune", "tune NAME VALUE", parse_assignment<Tune>},
    {"finding", "finding SIGNATURE", parse_name<command::Finding>},
    {"size", "size WIDTH HEIGHT", parse_size},
    {"lang", "lang en, or lang ko", parse_language},
    {"start", "start", parse_nothing<command::Start>},
    {"until", "until PATH OP VALUE within TICKS", parse_until},
    {"expect", "expect PATH OP VALUE",
     [](Arguments& words) -> Command { return command::Expect{take_condition(words)}; }},
    {"heard", "heard CUE DIGEST, or heard CUE none", parse_sensed<false>},
    {"drawn", "drawn LABEL DIGEST, or drawn LABEL none", parse_sensed<true>},
    {"checkpoint", "checkpoint HASH",
     [](Arguments& words) -> Command { return command::Checkpoint{parse_hash(words.word())}; }},
    {"snapshot", "snapshot PATH...", parse_snapshot},
    {"set", "set PATH VALUE", parse_assignment<command::Set>},
    {"cheat", "cheat NAME ARGUMENT...", parse_cheat},
    {"camera", "camera X Y ZOOM, camera EX EY EZ TX TY TZ, or camera reset", parse_camera},
    {"save", "save NAME", parse_name<command::Save>},
    {"load", "load NAME", parse_name<command::Load>},
    {"shot", "shot NAME", parse_shot},
    {"shed-effects", "shed-effects COUNT", parse_shed},
    {"touch", "touch on, or touch off", parse_touch},
});

/// What follows the bar, less one space, is the stage's own text: it has no comments or quotes.
Command parse_stage_line(std::string_view line) {
  line.remove_prefix(line.find('|') + 1);
  line.remove_prefix(line.starts_with(' ') ? 1 : 0);
  line.remove_suffix(line.ends_with('\r') ? 1 : 0);
  return command::StageLine{std::string(line)};
}

std::optional<Command> parse_words(std::string_view line) {
  const std::vector<Word> words = words_of_line(line);
  if (words.empty()) {
    return std::nullopt;
  }
  const auto* const syntax = std::ranges::find(grammar, lower_case(words[0].text), &Syntax::name);
  if (syntax == grammar.end()) {
    throw BadInput(unknown_name("command", words[0].text, names_of(grammar)));
  }
  Arguments arguments({words.begin() + 1, words.end()}, syntax->usage);
  Command parsed = syntax->parse(arguments);
  arguments.finish();
  return parsed;
}

}  // namespace

std::optional<Command> parse_line(std::string_view line) {
  if (line.size() > max_line_bytes) {
    throw BadInput("too long: the limit for a line of a tape is 2 MB");
  }
  line.remove_prefix(line.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
  if (trimmed(line).starts_with('|')) {
    return parse_stage_line(line);
  }
  try {
    return parse_words(line);
  } catch (const BadInput& error) {
    throw BadInput(error.what() + lookalike_clause(line.substr(0, line.find('#'))));
  }
}

Window parse_window(std::string_view width, std::string_view height) {
  const auto side = [](std::string_view text) {
    const std::optional<std::int64_t> pixels = to_integer(text);
    if (!pixels || *pixels < 1 || *pixels > max_window_side) {
      throw BadInput(
          fmt::format("a window's side must be a whole number from 1 to the limit of {} "
                      "pixels, not \"{}\"",
                      max_window_side, abbreviated(text, 60)));
    }
    return static_cast<int>(*pixels);
  };
  const Window window{side(width), side(height)};
  if (std::int64_t{window.width} * window.height > max_window_pixels) {
    throw BadInput(fmt::format("a window of {} by {} is over the limit of {} M pixels", width,
                               height, max_window_pixels / 1'000'000));
  }
  return window;
}

std::uint64_t parse_hash(std::string_view text) {
  std::uint64_t hash = 0;
  const char* const last = text.data() + text.size();
  if (text.size() != 16 || std::from_chars(text.data(), last, hash, 16).ptr != last) {
    throw BadInput(fmt::format("a hash is 16 hex digits, not \"{}\"", abbreviated(text, 60)));
  }
  return hash;
}

}  // namespace playproof
