#include "layers/reach/search_map.hpp"

#include <fmt/core.h>

#include "layers/reach/route_sketch.hpp"
#include "platform/workers/worker.hpp"
#include "render/offscreen.hpp"

namespace playproof::reach {
namespace {

constexpr Vec2 largest_map{1400, 800};
constexpr double map_margin = 24;
constexpr double heading_height = 64;
constexpr double narrowest_picture = 760;

constexpr Color map_paper = rgb(0xF7F5F0);
constexpr Color map_ink = rgb(0x22252B);
constexpr Color touched_green = rgb(0x1B7F3B);
constexpr Color missed_red = rgb(0xD11A2A);
constexpr std::array actor_colors{rgb(0x0072B2), rgb(0xE07B00), rgb(0xA23BB5), rgb(0x009E73)};
/// In the order of MapBox::Kind.
constexpr std::array box_colors{rgb(0x565B66), rgb(0x9A7B4F), rgb(0xE0574A, 0.3),
                                rgb(0x4FA3B8, 0.3)};

Color color_of_actor(int actor) {
  return actor_colors[static_cast<std::size_t>(actor) % actor_colors.size()];
}

/// The answer whose route is drawn: the last that is not about a target, if there is one.
const Answer& chief_answer(const BoundSearch& search, const Answers& answers) {
  const Answer* chief = &answers.all.at(0);
  for (const Answer& answer : answers.all) {
    if (answer.asked && (!chief->asked || !search.goals[answer.goal].at)) {
      chief = &answer;
    }
  }
  return *chief;
}

class SearchMap {
 public:
  SearchMap(Session& session, const Answers& answers)
      : session_(&session),
        search_(&session.instance().search()),
        answers_(&answers),
        chief_(&chief_answer(*search_, answers)),
        trails_(trails_of(session, chief_->route)) {
    session.start();
    boxes_ = search_->map ? search_->map() : std::vector<MapBox>();
    fit();
  }

  DrawList drawn() const {
    const Vec2 size = (high_ - low_) * scale_;
    View view;
    view.window = {static_cast<int>(std::max(narrowest_picture, size.x + 2 * map_margin)),
                   static_cast<int>(size.y + heading_height + 2 * map_margin)};
    DrawList list(view);
    list.clear(map_paper);
    draw_boxes(list);
    draw_footprints(list);
    draw_trails(list);
    draw_targets(list);
    draw_heading(list);
    return list;
  }

 private:
  void fit() {
    const auto include = [&](Vec2 at) {
      low_ = {std::min(low_.x, at.x), std::min(low_.y, at.y)};
      high_ = {std::max(high_.x, at.x), std::max(high_.y, at.y)};
    };
    low_ = high_ = trails_[0].empty() ? Vec2{} : trails_[0].front();
    for (const MapBox& box : boxes_) {
      include(box.corner);
      include(box.corner + box.size);
    }
    for (const Footprints::Print& print : answers_->footprints.all()) {
      include(print.at);
    }
    for (const std::vector<Vec2>& trail : trails_) {
      std::ranges::for_each(trail, include);
    }
    for (const BoundSearch::BoundGoal& goal : search_->goals) {
      include(goal.at.value_or(low_));
    }
    include(low_ + Vec2{1, 1});
    scale_ = std::min(largest_map.x / (high_.x - low_.x), largest_map.y / (high_.y - low_.y));
  }

  Vec2 pixel(Vec2 at) const {
    return (at - low_) * scale_ + Vec2{map_margin, map_margin + heading_height};
  }

  static TextStyle lettering(Color color, Align align = Align::centre) {
    return {.size = 13,
            .color = color,
            .font = Font::bold,
            .align = align,
            .outline = map_paper,
            .outline_width = 2};
  }

  void draw_boxes(DrawList& list) const {
    for (const MapBox& box : boxes_) {
      const Vec2 from = pixel(box.corner);
      const Vec2 to = pixel(box.corner + box.size);
      const Vec2 corner{std::round(from.x), std::round(from.y)};
      list.fill_rect({corner.x, corner.y, std::round(to.x) - corner.x, std::round(to.y) - corner.y},
                     box_colors[static_cast<std::size_t>(box.kind)]);
    }
  }

  /// Each actor's dots are set a little apart, so that none hides another's.
  void draw_footprints(DrawList& list) const {
    constexpr double radius = 2;
    for (const Footprints::Print& print : answers_->footprints.all()) {
      const Vec2 apart{radius * (print.actor % 3 - 1), 0};
      list.fill_circle(pixel(print.at) + apart, radius, faded(color_of_actor(print.actor), 0.35));
    }
  }

  void draw_trails(DrawList& list) const {
    for (int actor = 0; actor < std::ssize(trails_); ++actor) {
      std::vector<Vec2> points;
      std::ranges::transform(trails_[actor], std::back_inserter(points),
                             [&](Vec2 at) { return pixel(at); });
      if (!points.empty()) {
        list.stroke(Path().polyline(points), color_of_actor(actor), {.width = 3});
        list.stroke_circle(points.front(), 6, color_of_actor(actor), 3);
        list.fill_circle(points.back(), 6, color_of_actor(actor));
      }
    }
  }

  void draw_targets(DrawList& list) const {
    constexpr double radius = 11;
    for (const MapBox& box : boxes_) {
      if (!box.label.empty()) {
        list.text(box.label, pixel(box.corner + box.size / 2), lettering(map_ink));
      }
    }
    for (const Answer& answer : answers_->all) {
      const BoundSearch::BoundGoal& target = search_->goals[answer.goal];
      const bool touched = answer.verdict == Verdict::reached;
      // A search that has what it was asked for stops without looking for the rest.
      if (!target.at || (!answer.asked && !touched && chief_->verdict == Verdict::reached)) {
        continue;
      }
      const Vec2 at = pixel(*target.at);
      const Color color = touched ? touched_green : missed_red;
      list.stroke_circle(at, radius, color, 3);
      if (!touched) {
        list.line(at - Vec2{7, 7}, at + Vec2{7, 7}, color, {.width = 3});
        list.line(at - Vec2{7, -7}, at + Vec2{7, -7}, color, {.width = 3});
      }
      list.text(target.goal.name, at - Vec2{0, 2 * radius}, lettering(color));
    }
  }

  void draw_heading(DrawList& list) const {
    const bool reached = chief_->verdict == Verdict::reached;
    // The goals that were missed together share one map.
    std::vector<std::string> goals;
    for (const Answer& answer : answers_->all) {
      if (&answer == chief_ || (!reached && answer.asked && answer.verdict == chief_->verdict)) {
        goals.push_back(search_->goals[answer.goal].goal.name);
      }
    }
    list.text(
        fmt::format("{} {}: {} {}{}", session_->game().name, session_->stage_name(),
                    abbreviated(join(goals, ", "), 48), name_of(chief_->verdict),
                    chief_->verdict == Verdict::exhausted ? " (nothing new is left to try)" : ""),
        {map_margin, map_margin}, {.size = 20, .color = map_ink, .font = Font::bold});
    constexpr double name_width = 90;
    Vec2 at{map_margin, heading_height - 8};
    for (int actor = 0; actor < std::ssize(search_->actors); ++actor, at.x += name_width) {
      list.fill_circle(at + Vec2{6, 0}, 6, color_of_actor(actor));
      list.text(search_->actors[actor], at + Vec2{18, 0}, lettering(map_ink, Align::left));
    }
    list.text(fmt::format("dots: where the search got to    line: {}    cross: never touched",
                          reached ? "the route" : "its best try"),
              at, {.size = 13, .color = map_ink});
  }

  const Session* session_;
  const BoundSearch* search_;
  const Answers* answers_;
  const Answer* chief_;
  Trails trails_;
  std::vector<MapBox> boxes_;
  Vec2 low_;
  Vec2 high_;
  double scale_ = 1;
};

}  // namespace

void write_search_map(Session& session, const Answers& answers, const fs::path& file) {
  const DrawList list = SearchMap(session, answers).drawn();
  // Drawn in a process of its own: this one may fork again, which it cannot once it has used GL.
  constexpr double patience_seconds = 60;
  const auto draw = [&] {
    write_png(picture_of(list).image, file);
    return std::string();
  };
  if (const std::optional<Death> death = run_isolated(draw, patience_seconds).death) {
    rethrow_refusal(*death);
    throw MachineLacks("drawing " + death->cause);
  }
}

}  // namespace playproof::reach
