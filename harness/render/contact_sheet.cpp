#include "render/contact_sheet.hpp"

#include <fmt/core.h>

#include "playproof/figure.hpp"

#include "render/offscreen.hpp"

namespace playproof {
namespace {

constexpr int sheet_columns = 6;
constexpr int sheet_cells = 12;
constexpr Window sheet_cell{220, 260};

struct SheetCell {
  ModelPose pose;
  /// Of the camera about the model, from its front.
  double turn = 0;
  std::string caption;
  bool marked = false;
};

/// A ball that holds the model in every cell.
struct SheetBall {
  Vec3 centre;
  double radius = 0;
};

SheetBall ball_around(const Model& model, std::span<const SheetCell> cells) {
  std::vector<Transform> corners;
  for (const SheetCell& cell : cells) {
    const Model::Box box = model.box_in(cell.pose);
    corners.insert(corners.end(), {Transform::at(box.least), Transform::at(box.most)});
  }
  const auto [least, most] = Model().box(corners);
  const double radius = distance(least, most) / 2;
  return {lerp(least, most, 0.5), radius > 0 ? radius : 1};
}

void draw_bones(DrawList& list, const Model& model, const ModelPose& pose) {
  const std::vector<Transform> frames = model.frames(pose);
  for (std::size_t i = 0; i < frames.size(); ++i) {
    const Model::Joint& joint = model.joints[i];
    const auto at = list.project(frames[i].origin);
    const auto from = joint.parent < 0 ? at : list.project(frames[joint.parent].origin);
    if (at && from) {
      list.line(*from, *at, rgb(0xDDE3EE), {.width = 2});
      list.fill_circle(*at, 3, rgb(0x7DD3FF));
    }
  }
}

Image picture_of_cell(const Model& model, const SheetCell& cell, SheetBall ball) {
  constexpr double distance_in_radii = 4;
  const Vec3 toward_eye = Transform().turned_y(cell.turn).along(normalized(Vec3{0, 0.25, 1}));
  DrawList list({.window = sheet_cell});
  list.clear(cell.marked ? rgb(0x5A4630) : rgb(0x39404E));
  list.begin_scene({.eye = ball.centre + toward_eye * (distance_in_radii * ball.radius),
                    .target = ball.centre,
                    .field_of_view = radians(30),
                    .nearest = ball.radius,
                    .farthest = 10 * ball.radius},
                   {.sky = rgb(0x8C8C8C),
                    .ground = rgb(0x595959),
                    .sun = rgb(0x808080),
                    .toward_sun = toward_eye + Vec3{0, 0.8, 0}});
  Figure figure(model, {});
  figure.pose() = cell.pose;
  list.figure(figure);
  {
    const auto floor = list.on_floor(0);
    list.fill_circle({ball.centre.x, ball.centre.z}, 0.7 * ball.radius, rgb(0x000000, 0.2));
  }
  if (model.surfaces.empty()) {
    draw_bones(list, model, cell.pose);
  }
  list.text(cell.caption, {8, 20}, {.size = 14, .color = rgb(0xFFFFFF)});
  return picture_of(list).image;
}

Image sheet_of(const Model& model, std::span<const SheetCell> cells) {
  const SheetBall ball = ball_around(model, cells);
  Image sheet(sheet_columns * sheet_cell.width, sheet_cells / sheet_columns * sheet_cell.height);
  for (int i = 0; i < sheet_cells; ++i) {
    const Image cell = picture_of_cell(model, cells[i], ball);
    for (int y = 0; y < cell.height; ++y) {
      std::copy_n(cell.pixel(0, y), cell.width * Image::channels,
                  sheet.pixel(i % sheet_columns * cell.width, i / sheet_columns * cell.height + y));
    }
  }
  return sheet;
}

}  // namespace

Image turntable_sheet(const Model& model, const ModelPose& pose) {
  std::array<SheetCell, sheet_cells> cells;
  for (int i = 0; i < sheet_cells; ++i) {
    cells[i] = {pose, tau * i / sheet_cells, fmt::format("{}°", 360 * i / sheet_cells)};
  }
  return sheet_of(model, cells);
}

Image clip_sheet(const Model& model, const Model::Clip& clip, std::optional<Interval> fast) {
  constexpr double from_the_right = -0.7;
  std::array<SheetCell, sheet_cells> cells;
  for (int i = 0; i < sheet_cells; ++i) {
    const double seconds = clip.seconds * i / (sheet_cells - 1);
    const bool is_fast = fast && seconds >= fast->from && seconds <= fast->to;
    cells[i] = {model.at_rest(), from_the_right,
                fmt::format("{:.2f} s{}", seconds, is_fast ? ", fast" : ""), is_fast};
    model.overlay(cells[i].pose, clip, seconds);
  }
  return sheet_of(model, cells);
}

}  // namespace playproof
