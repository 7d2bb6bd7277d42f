#include "playproof/draw_list.hpp"

#include "playproof/detail/features.hpp"
#include "playproof/error.hpp"

namespace playproof {
namespace {

constexpr double curve_tolerance_pixels = 0.12;

template <class Item>
int push_indexed(std::vector<Item>& items, Item item) {
  items.push_back(std::move(item));
  return static_cast<int>(items.size()) - 1;
}

}  // namespace

DrawList::DrawList(const View& view, Purpose purpose) : view_(view), purpose_(purpose) {}

void DrawList::reset(const View& view) {
  view_ = view;
  setting_ = {};
  loaded_.clear();
  Drawing emptied{.operations = std::move(drawing_.operations),
                  .points = std::move(drawing_.points),
                  .contours = std::move(drawing_.contours)};
  emptied.operations.clear();
  emptied.points.clear();
  emptied.contours.clear();
  drawing_ = std::move(emptied);
}

void DrawList::rotate(double radians) {
  const Vec2 along = direction(radians);
  transform({along, perpendicular(along), {}});
}

void DrawList::clip(const Path& path, FillRule rule) {
  setting_.clip = push_indexed(drawing_.clips, {record(path, rule), setting_});
}

DrawList::Scope DrawList::look_at(Vec2 centre, double pixels_per_unit) {
  if (const auto* debug = std::get_if<FlatCamera>(&view_.camera)) {
    centre = debug->centre;
    pixels_per_unit *= debug->zoom;
  }
  Drawing::Setting changed = setting_;
  changed.transform = setting_.transform * Affine{{pixels_per_unit, 0},
                                                  {0, pixels_per_unit},
                                                  view_.window.centre() - centre * pixels_per_unit};
  changed.in_world = true;
  return {setting_, changed};
}

Rect DrawList::visible_area() const {
  const Affine back = setting_.transform.inverse();
  const Vec2 size = view_.window.size();
  Extent extent;
  for (const Vec2 corner : {Vec2{}, Vec2{size.x, 0}, Vec2{0, size.y}, size}) {
    extent.add(back * corner);
  }
  return extent.rect();
}

Drawing::Outline DrawList::record(const Path& path, FillRule rule) {
  const auto first = static_cast<std::uint32_t>(drawing_.contours.size());
  path.flatten(curve_tolerance_pixels / drawing_.pixels_per_unit(setting_), drawing_.points,
               drawing_.contours);
  return {first, static_cast<std::uint32_t>(drawing_.contours.size()) - first, rule};
}

Path& DrawList::scratch() {
  scratch_.clear();
  return scratch_;
}

void DrawList::fill(const Path& path, const Paint& paint, FillRule rule) {
  drawing_.operations.push_back({setting_, Drawing::Shape{record(path, rule), paint}});
}

void DrawList::stroke(const Path& path, const Paint& paint, const Stroke& style) {
  drawing_.operations.push_back(
      {setting_, Drawing::Shape{record(path, FillRule::non_zero), paint, style}});
}

void DrawList::fill_rect(Rect box, const Paint& paint, double corner_radius) {
  fill(scratch().rect(box, corner_radius), paint);
}

void DrawList::fill_circle(Vec2 centre, double radius, const Paint& paint) {
  fill(scratch().circle(centre, radius), paint);
}

void DrawList::fill_polygon(std::span<const Vec2> corners, const Paint& paint) {
  fill(scratch().polygon(corners), paint);
}

void DrawList::stroke_circle(Vec2 centre, double radius, const Paint& paint, double width) {
  stroke(scratch().circle(centre, radius), paint, {.width = width});
}

void DrawList::line(Vec2 from, Vec2 to, const Paint& paint, const Stroke& style) {
  stroke(scratch().move_to(from).line_to(to), paint, style);
}

void DrawList::sprite(const Texture& texture, Rect box, const SpriteStyle& style) {
  if (!texture || box.empty()) {
    return;
  }
  Paint paint = Paint::pattern(texture, box, style.sampling);
  paint.repeats = false;
  paint.color = style.tint;
  if (style.mirrored) {
    paint.placing = Affine{{-1, 0}, {0, 1}, {1, 0}} * paint.placing;
  }
  if (!style.part.empty()) {
    const Rect& part = style.part;
    const Affine per_pixel{{1.0 / texture.width(), 0}, {0, 1.0 / texture.height()}, {}};
    const Affine into_part{{part.width, 0}, {0, part.height}, {part.x, part.y}};
    paint.placing = per_pixel * into_part * paint.placing;
  }
  fill_rect(box, paint);
}

void DrawList::text(std::string_view words, Vec2 at, const TextStyle& style) {
  drawing_.operations.push_back({setting_, Drawing::Text{std::string(words), at, style}});
}

void DrawList::text(std::string_view name, std::string_view words, Vec2 at,
                    const TextStyle& style) {
  const Scope item = label(name);
  text(words, at, style);
}

DrawList::Scope DrawList::label(std::string_view name, Visibility visibility) {
  Drawing::Setting changed = setting_;
  changed.label = push_indexed(drawing_.labels, {std::string(name), visibility, setting_.label});
  return {setting_, changed};
}

void DrawList::require(std::string_view rule, bool holds, std::string_view otherwise) {
  if (!holds) {
    drawing_.breaches.push_back({std::string(rule), std::string(otherwise)});
  }
}

std::optional<Transform> DrawList::pose_of(std::string_view name) const {
  const auto found = std::find_if(drawing_.labels.rbegin(), drawing_.labels.rend(),
                                  [name](const Drawing::Label& item) { return item.name == name; });
  return found == drawing_.labels.rend() ? std::nullopt : found->pose;
}

DrawList::Scope DrawList::blurred(double radius) {
  Drawing::Setting changed = setting_;
  if (radius >= 0.5) {
    detail::note_use<detail::Feature::effects>();
    changed.blur = push_indexed(drawing_.blurs, radius);
  }
  return {setting_, changed};
}

void DrawList::apply(const Effects& effects) {
  if (effects !=
      Effects{.bloom_threshold = effects.bloom_threshold, .grain_seed = effects.grain_seed}) {
    detail::note_use<detail::Feature::effects>();
    drawing_.operations.push_back({{}, effects});
  }
}

void DrawList::begin_scene(Camera camera, const Lighting& lighting) {
  if (const auto* debug = std::get_if<SpaceCamera>(&view_.camera)) {
    camera.eye = {debug->eye[0], debug->eye[1], debug->eye[2]};
    camera.target = {debug->target[0], debug->target[1], debug->target[2]};
    camera.stretch = 1;
  }
  detail::note_use<detail::Feature::scenes>();
  drawing_.scenes.push_back({camera, lighting});
}

int DrawList::scene_index() const {
  if (drawing_.scenes.empty()) {
    throw BadInput("the game draws in 3D before calling begin_scene");
  }
  return static_cast<int>(drawing_.scenes.size()) - 1;
}

const Camera& DrawList::camera() const {
  return drawing_.scenes[scene_index()].camera;
}

void DrawList::light(const PointLight& point_light) {
  drawing_.scenes[scene_index()].lights.push_back(point_light);
}

void DrawList::note_pose(const Transform& place) {
  for (int i = setting_.label; i != Drawing::none && !drawing_.labels[i].pose;
       i = drawing_.labels[i].parent) {
    drawing_.labels[i].pose = place;
  }
}

Transform DrawList::as_drawn(const Transform& place, const Material& material) const {
  if (!material.unstretched_about || camera().stretch == 1) {
    return place;
  }
  const Vec3 up = camera().frame().y_axis;
  const Vec3 about = *material.unstretched_about;
  const auto squashed = [&](Vec3 way) {
    return way - up * (dot(way, up) * (1 - 1 / camera().stretch));
  };
  return {squashed(place.x_axis), squashed(place.y_axis), squashed(place.z_axis),
          about + squashed(place.origin - about)};
}

void DrawList::mesh(const Mesh& shape, const Transform& place, const Material& material) {
  const int scene = scene_index();
  if (shape.vertices().empty()) {
    return;
  }
  note_pose(place);
  drawing_.operations.push_back(
      {setting_, Drawing::Solid{shape, as_drawn(place, material), material, scene}});
}

std::vector<Transform> DrawList::rig(const Rig& figure, const Pose& pose, const Transform& place,
                                     const Material& material) {
  std::vector<Transform> frames = figure.frames(pose, place);
  for (std::size_t i = 0; i < frames.size(); ++i) {
    mesh(figure.joints()[i].mesh, frames[i], material);
  }
  return frames;
}

DrawList::Scope DrawList::on_plane(const Transform& place) {
  // A floor's origin may be far off, so never judge by more than the distance to the target.
  const Camera& seen_by = camera();
  const double away =
      std::min(distance(seen_by.eye, place.origin), distance(seen_by.eye, seen_by.target));
  const double pixels_per_unit =
      length(place.x_axis) * seen_by.focal_pixels(view_.window) / std::max(away, 1.0);
  Drawing::Setting changed = setting_;
  changed.transform = {};
  changed.in_world = true;
  changed.plane = push_indexed(drawing_.planes, {place, scene_index(), pixels_per_unit});
  return {setting_, changed};
}

DrawList::Scope DrawList::on_floor(double height) {
  return on_plane({{1, 0, 0}, {0, 0, 1}, {0, -1, 0}, {0, height, 0}});
}

DrawList::Scope DrawList::facing_camera(Vec3 centre) {
  const Transform frame = camera().frame();
  return on_plane({frame.x_axis, frame.y_axis * (-1 / camera().stretch), -frame.z_axis, centre});
}

void DrawList::on_loading(const std::function<void()>& draw_once) {
  if (purpose_ != Purpose::loading) {
    return;
  }
  const std::size_t first = drawing_.operations.size();
  draw_once();
  for (std::size_t i = first; i < drawing_.operations.size(); ++i) {
    loaded_.push_back(i);
  }
}

void DrawList::native(Drawing::Native draw_with_gl) {
  detail::note_use<detail::Feature::native_gl>();
  drawing_.operations.push_back({{}, std::move(draw_with_gl)});
}

}  // namespace playproof
