#include "program/guest/sdl2/sheet.hpp"

#include <algorithm>

#include "program/guest/link.hpp"
#include "program/guest/metering.hpp"

namespace playproof::guest {
namespace {

using protocol::grid_columns;
using protocol::grid_rows;

constexpr std::size_t most_drawn = 2000;
constexpr long largest_sprite_pixels = 128L * 100;
constexpr int frames_of_a_habit = 4;

/// The kinds of sprite in this frame and the one before, as sets of bits.
struct SpriteKinds {
  std::array<std::uint64_t, 64> now{};
  std::array<std::uint64_t, 64> before{};
};

void note_kind(std::uint64_t kind) {
  auto& kinds = the<SpriteKinds>();
  const std::size_t word = (kind >> 6U) % kinds.now.size();
  const std::uint64_t bit = std::uint64_t{1} << (kind % 64);
  kinds.now[word] |= bit;
  if ((kinds.before[word] & bit) == 0) {
    the<Screen>().signs.sprite = short_digest(kind);
  }
}

void mark_cells(Sheet& sheet, const Stroke& stroke) {
  PixelSigns& parts = sheet.parts ? *sheet.parts : sheet.parts.emplace();
  const Box& box = stroke.box;
  if (sheet.has_backdrop_at(box) && stroke.source != nullptr && stroke.source->parts) {
    parts = *stroke.source->parts;
  } else if (sheet.has_backdrop_at(box)) {
    parts = {short_digest(stroke.source != nullptr ? stroke.source->origin : stroke.kind)};
  } else if (const Box middle{box.x + box.width / 2, box.y + box.height / 2, 1, 1};
             sheet.whole().holds(middle)) {
    const int cell =
        middle.y * grid_rows / sheet.height * grid_columns + middle.x * grid_columns / sheet.width;
    const std::uint64_t thing = stroke.source != nullptr ? stroke.source->origin : stroke.kind;
    parts.cells[cell] = short_digest(mixed(cell, thing));
    note_kind(stroke.kind);
  }
}

/// A screen of the program's own stands for what was drawn on it.
void list_stroke(Sheet& sheet, const Stroke& stroke) {
  const Sheet* source = stroke.source;
  if (source != nullptr && source != &sheet && source->is_screen() &&
      sheet.has_backdrop_at(stroke.box)) {
    for (protocol::Drawn each : source->drawn) {
      each.box = each.box.mapped(stroke.source_box, stroke.box);
      sheet.drawn.push_back(each);
    }
  } else if (source == nullptr || source->origin != 0) {
    const std::uint64_t thing = source != nullptr ? source->origin : stroke.kind;
    sheet.drawn.push_back(
        {stroke.box, short_digest(thing), short_digest(stroke.digest), source != nullptr});
  }
  sheet.drawn.resize(std::min(sheet.drawn.size(), most_drawn));
}

void begin_frame_on(Sheet& sheet) {
  if (std::exchange(sheet.last_frame, the<Screen>().frames) != the<Screen>().frames) {
    ++sheet.frames_drawn_to;
    sheet.strokes = 0;
    sheet.fresh = {current_tick()};
    sheet.digest = sheet.is_screen() ? 0 : sheet.digest;
    sheet.drawn.clear();
  }
}

void note_covered(Sheet& sheet, bool is_solid) {
  const std::int64_t frame = the<Screen>().frames;
  const std::int64_t gap = frame - std::exchange(sheet.last_covered, frame);
  sheet.frames_covered = gap > 1 ? 1 : sheet.frames_covered + static_cast<int>(gap);
  sheet.is_solid = is_solid;
  sheet.rests_on = sheet.fresh.rests_on;
  sheet.is_unfilled = sheet.fresh.is_unfilled;
}

void note_signs(Sheet& sheet, const Stroke& stroke) {
  const Sheet* source = stroke.source;
  const bool is_text = source != nullptr && !source->lettering.empty();
  sheet.digest = mixed(mixed(sheet.digest, stroke.digest), digest_of_all(stroke.kind, stroke.box));
  sheet.digest = source != nullptr ? mixed(sheet.digest, source->digest) : sheet.digest;
  sheet.lettering.cover(stroke.box, is_text);
  if (is_text) {
    sheet.lettering.copy(source->lettering, stroke.source_box, stroke.box);
  }
  mark_cells(sheet, stroke);
}

}  // namespace

bool add_stroke(Sheet& sheet, const Stroke& stroke) {
  begin_frame_on(sheet);
  ++sheet.strokes;
  note_draw_call();
  const Sheet* source = stroke.source;
  const bool hides = stroke.is_opaque && !stroke.is_clipped && source != &sheet;
  sheet.is_solid = sheet.is_solid && (stroke.is_solid || !stroke.is_opaque);
  if (hides && stroke.box.holds(sheet.whole())) {
    sheet.fresh = {current_tick()};
    sheet.digest = 0;
    sheet.drawn.clear();
    note_covered(sheet, stroke.is_solid);
  }
  note_signs(sheet, stroke);

  const bool lasts =
      !sheet.is_screen() || (stroke.is_on_layer && sheet.frames_covered < frames_of_a_habit);
  const bool is_wanted = paints() || (lasts && !sheet.is_unfilled);
  if (is_wanted) {
    list_stroke(sheet, stroke);
  }
  const bool fills = is_wanted || stroke.must_fill;
  if (source != nullptr && (source->frames_covered >= frames_of_a_habit || source->is_unfilled)) {
    sheet.fresh.rests_on = std::min(sheet.fresh.rests_on, source->rests_on);
  }
  sheet.fresh.is_unfilled =
      sheet.fresh.is_unfilled || !fills || (source != nullptr && source->is_unfilled);
  sheet.rests_on = std::min(sheet.rests_on, sheet.fresh.rests_on);
  sheet.is_unfilled = sheet.is_unfilled || sheet.fresh.is_unfilled;
  if (hides && stroke.is_solid && sheet.fresh.tiling.is_completed_by(stroke.box, sheet.whole())) {
    note_covered(sheet, true);
  }
  return fills;
}

void set_pixels(Sheet& sheet, const PixelView& pixels) {
  const bool is_whole = pixels.width == sheet.width && pixels.height == sheet.height;
  const bool is_first = sheet.last_frame < 0;
  begin_frame_on(sheet);
  sheet.digest = mixed(is_whole ? 0 : sheet.digest, pixels.digest());
  sheet.is_solid = false;
  sheet.origin = is_first ? sheet.digest : sheet.origin;
  if (is_whole) {
    sheet.fresh = {current_tick()};
    note_covered(sheet, false);
    const bool is_sprite = is_first && long{sheet.width} * sheet.height < largest_sprite_pixels;
    sheet.parts = is_sprite ? std::nullopt : std::optional(signs_of(pixels));
  }
}

void show_sheet(const Sheet& sheet) {
  auto& screen = the<Screen>();
  screen.signs.frame = short_digest(mixed(sheet.digest, 0));
  screen.signs.scene = sheet.parts.value_or(PixelSigns()).scene;
  screen.signs.cells = sheet.parts.value_or(PixelSigns()).cells;
  screen.drawn = sheet.drawn;
  screen.unfilled_from = sheet.is_unfilled ? sheet.rests_on : current_tick();
  the<SpriteKinds>().before = std::exchange(the<SpriteKinds>().now, {});
}

}  // namespace playproof::guest
