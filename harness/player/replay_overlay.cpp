#include "player/replay_overlay.hpp"

#include <fmt/core.h>

#include "core/play/field_lines.hpp"
#include "core/tape/format.hpp"

namespace playproof {
namespace {

constexpr Color panel_color = rgb(0x10141C, 0.93);
constexpr Color plain_color = rgb(0xF2F4F8);
constexpr Color quiet_color = rgb(0xA4B0C4);
constexpr Color alarm_color = rgb(0xFF9C8A);
constexpr double text_size = 13;
constexpr double row_height = 18;
constexpr double panel_margin = 8;

struct BarRow {
  std::string text;
  Color color;
};

std::vector<BarRow> bar_rows(Playback& replay, const ReplayControls& controls, const View& view) {
  std::string_view motion =
      controls.paused() ? view.say("paused", "멈춤") : view.say("playing", "재생");
  motion = replay.at_end() ? view.say("end", "끝") : motion;
  std::vector<BarRow> rows{
      {fmt::format("{}  x{}   tick {}   line {}   hash {}", motion, controls.speed(),
                   replay.session().tick(), replay.line(), hash_text(replay.session().hash())),
       plain_color}};
  if (replay.outcome().failure) {
    rows.push_back({to_string(*replay.outcome().failure), alarm_color});
  }
  if (const auto tick = replay.diverged_at()) {
    rows.push_back({fmt::format("diverged at tick {}", *tick), alarm_color});
  }
  rows.push_back({std::string(view.say("Space pause   ← → step (Shift: 1 s)   ↑ ↓ speed   "
                                       "Tab state   Enter take over   Esc quit",
                                       "Space 멈춤   ← → 한 틱 (Shift: 1초)   ↑ ↓ 속도   "
                                       "Tab 상태   Enter 이어서 하기   Esc 닫기")),
                  quiet_color});
  return rows;
}

/// Returns the height above the bar.
double draw_replay_bar(const std::vector<BarRow>& rows, DrawList& list) {
  const Vec2 window = list.view().window.size();
  const double top = window.y - static_cast<double>(rows.size()) * row_height - panel_margin;
  list.fill_rect(Rect::between({0, top}, window), panel_color);
  Vec2 at{panel_margin, top + (panel_margin + row_height) / 2};
  for (const BarRow& row : rows) {
    list.text("replay.bar", row.text, at,
              {.size = text_size,
               .color = row.color,
               .font = Font::mono,
               .max_width = window.x - 2 * panel_margin});
    at.y += row_height;
  }
  return top;
}

void draw_state_panel(Field state, int page, double height, DrawList& list) {
  constexpr double width = 340;
  constexpr double half = width / 2 - panel_margin;
  const std::vector<FieldLine> lines = field_lines(state);
  const int count = static_cast<int>(lines.size());
  const int rows = std::max(1, static_cast<int>((height - panel_margin) / row_height) - 1);
  const int pages = std::max(1, (count + rows - 1) / rows);
  page = (page % pages + pages) % pages;

  list.fill_rect({0, 0, width, height}, panel_color);
  const TextStyle name{
      .size = text_size, .color = quiet_color, .font = Font::mono, .max_width = half};
  TextStyle value = name;
  value.color = plain_color;
  value.align = Align::right;
  double y = (panel_margin + row_height) / 2;
  list.text("PgUp PgDn", {panel_margin, y}, name);
  list.text(fmt::format("{}/{}", page + 1, pages), {width - panel_margin, y}, value);
  for (int i = page * rows; i < std::min(count, (page + 1) * rows); ++i) {
    y += row_height;
    list.text("replay.field", lines[i].path, {panel_margin, y}, name);
    list.text("replay.value", lines[i].value, {width - panel_margin, y}, value);
  }
}

}  // namespace

void draw_replay_overlay(Playback& replay, const ReplayControls& controls, DrawList& list) {
  if (controls.overlay() == ReplayControls::Overlay::none) {
    return;
  }
  const double above_bar = draw_replay_bar(bar_rows(replay, controls, list.view()), list);
  if (controls.overlay() == ReplayControls::Overlay::state) {
    draw_state_panel(replay.session().instance().fields(), controls.page(), above_bar, list);
  }
}

}  // namespace playproof
