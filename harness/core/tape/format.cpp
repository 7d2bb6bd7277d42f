#include "core/tape/format.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "playproof/detail/escape.hpp"
#include "playproof/words.hpp"

namespace playproof {
namespace {

std::string prefixed_lines(std::string_view prefix, std::string_view text) {
  text.remove_suffix(text.ends_with('\n') ? 1 : 0);
  std::string lines;
  for (std::string_view line : split(text, '\n')) {
    line.remove_suffix(line.ends_with('\r') ? 1 : 0);
    lines += fmt::format("{}{}{}\n", prefix, line.empty() ? "" : " ", line);
  }
  return lines;
}

std::string pointer_line(std::string_view action, const Event& event) {
  const std::string id = event.pointer == mouse_pointer ? "" : fmt::format(" {}", event.pointer);
  if (event.kind == Event::Kind::pointer_up) {
    return fmt::format("pointer {}{}\n", action, id);
  }
  return fmt::format("pointer {} {} {}{}\n", action, event.at.x, event.at.y, id);
}

}  // namespace

std::string format_setup(const TapeSetup& setup) {
  std::string text =
      fmt::format("playproof {}\ngame {}\n", tape_format_version, tape_word(setup.game));
  if (setup.seed) {
    text += fmt::format("seed {}\n", *setup.seed);
  }
  if (setup.stage_text) {
    text += fmt::format("stage-inline {}\n", tape_word(setup.stage));
    text += prefixed_lines("|", *setup.stage_text);
  } else if (!setup.stage.empty()) {
    text += fmt::format("stage {}\n", tape_word(setup.stage));
  }
  for (const Tune& tune : setup.tunes) {
    text += fmt::format("tune {} {}\n", tape_word(tune.name), tape_word(tune.value));
  }
  if (!setup.finding.empty()) {
    text += fmt::format("finding {}\n", tape_word(setup.finding));
  }
  return text;
}

std::string format_event(const Event& event) {
  switch (event.kind) {
    case Event::Kind::key_down:
      return fmt::format("down {}\n", name_of(event.key));
    case Event::Kind::key_up:
      return fmt::format("up {}\n", name_of(event.key));
    case Event::Kind::pointer_down:
      return pointer_line("down", event);
    case Event::Kind::pointer_move:
      return pointer_line("move", event);
    case Event::Kind::pointer_up:
      return pointer_line("up", event);
    case Event::Kind::axis:
      return fmt::format("axis {} {}\n", name_of(event.axis), event.at.x);
    case Event::Kind::resize:
      break;
  }
  return fmt::format("size {} {}\n", static_cast<int>(event.at.x), static_cast<int>(event.at.y));
}

std::string format_route(const Route& route, std::span<const Checkpoint> checkpoints) {
  std::string text;
  std::int64_t now = 0;
  const auto wait_for = [&](std::int64_t tick) {
    if (tick > now) {
      text += fmt::format("wait {}\n", tick - now);
      now = tick;
    }
  };
  const auto advance_to = [&](std::int64_t tick) {
    for (; !checkpoints.empty() && checkpoints[0].tick <= tick;
         checkpoints = checkpoints.subspan(1)) {
      wait_for(checkpoints[0].tick);
      text += fmt::format("checkpoint {}\n", hash_text(checkpoints[0].hash));
    }
    wait_for(tick);
  };
  for (const TimedEvent& timed : route.events) {
    advance_to(timed.tick);
    text += format_event(timed.event);
  }
  advance_to(route.ticks);
  return text;
}

std::string format_comment(std::string_view text) {
  return prefixed_lines("#", printable(text));
}

std::string tape_word(std::string_view word) {
  std::string text = printable(word);
  std::ranges::replace(text, '\n', ' ');
  const bool plain = !text.empty() && text.find_first_of(" \t\"#") == std::string::npos &&
                     text.find("\u00A0") == std::string::npos &&
                     text.find("\u3000") == std::string::npos;
  if (plain) {
    return text;
  }
  std::string quoted = "\"";
  for (const char c : text) {
    quoted += c == '"' || c == '\\' ? std::string{'\\', c} : std::string{c};
  }
  return quoted + "\"";
}

std::string hash_text(std::uint64_t hash) {
  return fmt::format("{:016x}", hash);
}

}  // namespace playproof
