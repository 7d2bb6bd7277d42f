#include "render/frame.hpp"

#include "playproof/detail/features.hpp"

#include "render/projection.hpp"
#include "render/stroker.hpp"
#include "render/triangulate.hpp"

namespace playproof::render {
namespace {

constexpr double stroke_tolerance_pixels = 0.12;
/// Room for two million operations in a 24-bit depth buffer.
constexpr float depth_step = 1.F / (1U << 20U);
constexpr glm::vec4 no_limits{-1e9, -1e9, 1e9, 1e9};

/// The texels that a shape covers, from the middle of the first to the middle of the last.
glm::vec4 texel_limits(std::span<const Vec2> points, const Affine& to_texels) {
  Extent extent;
  for (const Vec2 point : points) {
    extent.add(to_texels * point);
  }
  const Rect box = extent.rect().grown(-1e-3);
  return {std::floor(box.x) + 0.5, std::floor(box.y) + 0.5, std::ceil(box.right()) - 0.5,
          std::ceil(box.bottom()) - 0.5};
}

bool has_stops(const Paint& paint) {
  return (paint.kind == Paint::Kind::linear || paint.kind == Paint::Kind::radial) &&
         !paint.stops.empty();
}

}  // namespace

void Frame::build(const DrawList& list, double density) {
  drawing_ = &list.drawing();
  window_ = list.view().window;
  density_ = density;
  const auto scaled = [density](int side) {
    return std::max(1, static_cast<int>(std::lround(side * density)));
  };
  pixels_ = {scaled(window_.width), scaled(window_.height)};
  vertices_.clear();
  pieces_.clear();
  clips_.clear();
  ramps_.clear();
  glyphs_.clear();
  scene_matrices_.clear();
  for (std::size_t i = 0; detail::is_used<detail::Feature::scenes> && i < drawing_->scenes.size();
       ++i) {
    scene_matrices_.push_back(clip_matrix(drawing_->scenes[i].camera, window_));
  }
  for (const Drawing::ClipRegion& region : drawing_->clips) {
    begin_piece(region.setting);
    fill_outline(region.outline, region.setting.transform);
    paint_triangles(Paint(), region.setting.transform, 1);
    clips_.push_back(end_piece());
  }
  for (const Drawing::Operation& operation : drawing_->operations) {
    begin_piece(operation.setting);
    if (const auto* shape = std::get_if<Drawing::Shape>(&operation.what)) {
      add_shape(*shape, operation.setting);
    } else if (const auto* text = std::get_if<Drawing::Text>(&operation.what)) {
      add_text(*text, operation.setting);
    }
    pieces_.push_back(end_piece());
  }
}

glm::mat4 Frame::surface_matrix(const Drawing::Setting& setting) const {
  if (setting.plane != Drawing::none) {
    const Drawing::Plane& plane = drawing_->planes[setting.plane];
    return scene_matrices_[plane.scene] * matrix_of(plane.place);
  }
  return matrix_of({.x_axis = {2.0 / window_.width, 0, 0},
                    .y_axis = {0, -2.0 / window_.height, 0},
                    .origin = {-1, 1, 0}});
}

void Frame::begin_piece(const Drawing::Setting& setting) {
  piece_ = {.first = static_cast<int>(vertices_.size())};
  triangles_.clear();
  to_clip_ = surface_matrix(setting);
  if (setting.plane == Drawing::none) {
    to_clip_[3].z = 1 - depth_step * static_cast<float>(pieces_.size() + 1);
  }
}

Piece Frame::end_piece() {
  piece_.count = static_cast<int>(vertices_.size()) - piece_.first;
  return piece_;
}

glm::vec4 Frame::clip_position(Vec2 on_surface) const {
  return to_clip_[0] * static_cast<float>(on_surface.x) +
         to_clip_[1] * static_cast<float>(on_surface.y) + to_clip_[3];
}

bool Frame::finite(std::span<const Vec2> points) {
  piece_.not_finite = piece_.not_finite || std::ranges::any_of(points, [](Vec2 point) {
                        return !std::isfinite(dot(point, point));
                      });
  return !piece_.not_finite;
}

void Frame::add_shape(const Drawing::Shape& shape, const Drawing::Setting& setting) {
  const Affine& transform = setting.transform;
  double opacity = setting.opacity;
  if (opacity * shape.paint.color.a <= 0 || cross(transform.x_axis, transform.y_axis) == 0) {
    return;
  }
  if (shape.stroke) {
    opacity *= stroke_outline(shape, setting);
  } else {
    fill_outline(shape.outline, transform);
  }
  paint_triangles(shape.paint, transform, opacity);
  piece_.blend_once = shape.stroke && (piece_.most_alpha < 1 || setting.blend != Blend::normal ||
                                       piece_.source.kind != Source::Kind::none);
}

void Frame::fill_outline(const Drawing::Outline& outline, const Affine& transform) {
  points_.clear();
  contours_.clear();
  for (const Contour contour :
       std::span(drawing_->contours).subspan(outline.first, outline.count)) {
    contours_.push_back({static_cast<std::uint32_t>(points_.size()), contour.count});
    for (const Vec2 point : std::span(drawing_->points).subspan(contour.first, contour.count)) {
      points_.push_back(transform * point);
    }
  }
  if (finite(points_)) {
    triangulate(points_, contours_, outline.rule, triangles_);
  }
}

double Frame::stroke_outline(const Drawing::Shape& shape, const Drawing::Setting& setting) {
  const double pixel = 1 / (drawing_->pixels_per_unit(setting) * density_);
  Stroke style = *shape.stroke;
  if (!finite(std::array{Vec2{pixel, style.width}}) || style.width <= 0) {
    return 0;
  }
  // Four samples would break a hairline into dashes, so it is drawn a pixel wide and fainter.
  style.width = std::max(style.width, pixel);
  Stroker stroker(style, stroke_tolerance_pixels * pixel, triangles_);
  for (const Contour contour :
       std::span(drawing_->contours).subspan(shape.outline.first, shape.outline.count)) {
    const auto line = std::span(drawing_->points).subspan(contour.first, contour.count);
    if (finite(line)) {
      stroker.add(line, contour.closed);
    }
  }
  for (Vec2& corner : triangles_) {
    corner = setting.transform * corner;
  }
  if (!finite(triangles_)) {
    triangles_.clear();
  }
  return shape.stroke->width / style.width;
}

void Frame::paint_triangles(const Paint& paint, const Affine& transform, double opacity) {
  FlatVertex vertex{.color = premultiplied(faded(paint.color, opacity)), .limits = no_limits};
  piece_.most_alpha = vertex.color.a;
  Affine to_texels{{}, {}, {}};
  if (has_stops(paint)) {
    piece_.source = {Source::Kind::ramps};
    piece_.most_alpha *=
        std::ranges::max(paint.stops, {}, [](const Stop& stop) { return stop.color.a; }).color.a;
    constexpr double span = RampSheet::length - 1;
    const double row = ramps_.row_of(paint.stops) + 0.5;
    const bool radial = paint.kind == Paint::Kind::radial;
    to_texels = radial ? Affine{{span, 0}, {0, span}, {}} : Affine{{span, 0}, {}, {0.5, row}};
    vertex.texel.z = radial ? static_cast<float>(row) : 0;
  } else if (paint.kind == Paint::Kind::texture && paint.texture) {
    piece_.source = {Source::Kind::texture, paint.sampling, paint.repeats, &paint.texture};
    to_texels = {{1.0 * paint.texture.width(), 0}, {0, 1.0 * paint.texture.height()}, {}};
  }
  if (piece_.source.kind != Source::Kind::none) {
    to_texels = to_texels * paint.placing * transform.inverse();
  }
  if (piece_.source.kind == Source::Kind::texture && !paint.repeats) {
    vertex.limits = texel_limits(triangles_, to_texels);
  }
  for (const Vec2 corner : triangles_) {
    const Vec2 texel = to_texels * corner;
    vertex.position = clip_position(corner);
    vertex.texel = {texel.x, texel.y, vertex.texel.z};
    vertices_.push_back(vertex);
  }
}

}  // namespace playproof::render
