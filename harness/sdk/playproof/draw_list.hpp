#pragma once

#include <string>
#include <string_view>

#include "playproof/detail/drawing.hpp"
#include "playproof/rig.hpp"
#include "playproof/view.hpp"

namespace playproof {

class Assets;
struct Model;

/// One frame's picture, as a game describes it. It only records, so drawing needs no GL and can be
/// tested anywhere. Later things cover earlier ones, except that depth decides within a 3D scene.
/// Coordinates start as window pixels, with +y down.
///
///     list.clear(night);
///     {
///       const auto world = list.look_at(state.player, 32);
///       const auto item = list.label("player");
///       list.fill_circle(state.player, 0.5, gold);
///     }
///     list.text("hud.score", "12", {20, 30}, {.size = 24});
class DrawList {
 public:
  /// Puts the transform, opacity, blend, clip, label and plane back when it ends.
  class [[nodiscard]] Scope {
   public:
    explicit Scope(Drawing::Setting& setting) : setting_(setting), saved_(setting) {}
    Scope(const Scope&) = delete;
    Scope& operator=(const Scope&) = delete;
    ~Scope() { setting_ = saved_; }

   private:
    friend DrawList;
    Scope(Drawing::Setting& setting, const Drawing::Setting& changed) : Scope(setting) {
      setting = changed;
    }

    Drawing::Setting& setting_;
    Drawing::Setting saved_;
  };

  enum class Purpose : std::uint8_t { frame, loading };

  explicit DrawList(const View& view = {}, Purpose purpose = Purpose::frame);
  /// Empties the list for another frame, and keeps its memory.
  void reset(const View& view);
  const View& view() const { return view_; }
  const Drawing& drawing() const { return drawing_; }

  // Settings. Each lasts until the innermost Scope ends.

  Scope save() { return Scope(setting_); }
  void translate(Vec2 by) { transform({.origin = by}); }
  /// From +x toward +y.
  void rotate(double radians);
  void scale(double by) { scale(by, by); }
  void scale(double x, double y) { transform({{x, 0}, {0, y}, {}}); }
  void transform(const Affine& by) { setting_.transform = setting_.transform * by; }
  /// Multiplies the opacity of each thing drawn.
  void fade(double opacity) { setting_.opacity *= static_cast<float>(clamp01(opacity)); }
  void blend(Blend mode) { setting_.blend = mode; }
  /// Narrows drawing to the inside of `path`.
  void clip(const Path& path, FillRule rule = FillRule::non_zero);

  /// The 2D camera: puts `centre` in the middle of the window. A tape's `camera X Y ZOOM` replaces
  /// the centre and multiplies the scale. Draw the HUD outside it.
  Scope look_at(Vec2 centre, double pixels_per_unit);
  /// The window in the current coordinates, for leaving out what cannot be seen.
  Rect visible_area() const;
  Vec2 to_window(Vec2 point) const { return setting_.transform * point; }

  // Shapes, sprites and text.

  /// What lies behind everything; black unless set.
  void clear(Color background) { drawing_.background = background; }
  void fill(const Path& path, const Paint& paint, FillRule rule = FillRule::non_zero);
  void stroke(const Path& path, const Paint& paint, const Stroke& style);
  void fill_rect(Rect box, const Paint& paint, double corner_radius = 0);
  void fill_circle(Vec2 centre, double radius, const Paint& paint);
  void fill_polygon(std::span<const Vec2> corners, const Paint& paint);
  void stroke_circle(Vec2 centre, double radius, const Paint& paint, double width);
  void line(Vec2 from, Vec2 to, const Paint& paint, const Stroke& style);
  void sprite(const Texture& texture, Rect box, const SpriteStyle& style = {});
  /// UTF-8.
  void text(std::string_view words, Vec2 at, const TextStyle& style);
  /// The same, as an item of its own.
  void text(std::string_view name, std::string_view words, Vec2 at, const TextStyle& style);

  // Labels and picture rules.

  /// Makes all that is drawn in the scope one item, which diffs name and picture rules check.
  /// Labels may nest and repeat. Text within a label that starts with "hud." is HUD text, and no
  /// two HUD texts may overlap. `label("door.icon", {.at_least = 0.9})` must be 90% visible.
  Scope label(std::string_view name, Visibility visibility = {});
  /// A picture rule of the game's own, which fails every shot of a frame in which it does not hold.
  /// Judge what was drawn (`pose_of`), not the state that it was drawn from.
  void require(std::string_view rule, bool holds, std::string_view otherwise);
  /// Says where a finger can press, in window pixels. A picture rule wants each such place large
  /// enough and clear of the others. One named "hud.sound" stands in for the page's mute button.
  void touch_target(std::string_view name, Rect box) {
    drawing_.touch_targets.push_back({std::string(name), box});
  }
  /// Says where the player needs to see something, in window pixels. Under a finger, no touch
  /// target, button of the page or HUD text may lie on it.
  void keep_clear(std::string_view name, Rect box) {
    drawing_.kept_clear.push_back({std::string(name), box});
  }
  /// Moves the buttons of a browser's page for this frame. An empty box hides one.
  void place_page_buttons(const Drawing::PageButtons& buttons) { drawing_.page_buttons = buttons; }
  /// Where the first mesh of the latest item of this name was drawn. To measure motion, draw an
  /// earlier state into a second list and compare.
  std::optional<Transform> pose_of(std::string_view name) const;

  // The game's assets/ folder. One that is missing or damaged breaks the picture rule `asset`, and
  // gives an empty texture or model, so that the game can draw a stand-in.

  const Texture& texture(std::string_view name);
  /// See Assets::model for its name, and figure.hpp for posing it.
  const Model& model(std::string_view name);
  const Assets& assets();
  /// The harness calls this before a game draws.
  void use_assets(std::shared_ptr<const Assets> files) { assets_ = std::move(files); }

  // Post effects.

  /// Depth blur: what is drawn in the scope becomes one layer, blurred by about `radius` pixels.
  /// Blends within it see only the layer. A radius under 0.5 draws as usual.
  Scope blurred(double radius);
  /// Applies to all that has been drawn so far; draw the HUD afterward.
  void apply(const Effects& effects);

  // 3D.

  /// Starts a scene, with empty depth and no point lights, over what has been drawn so far. A
  /// tape's `camera EX EY EZ TX TY TZ` replaces the eye and target.
  void begin_scene(Camera camera, const Lighting& lighting = {});
  /// The current scene's, after any override. This and the rest throw BadInput before any scene.
  const Camera& camera() const;
  std::optional<Vec2> project(Vec3 point) const { return camera().project(point, view_.window); }
  /// Lights the whole scene, including what is already drawn.
  void light(const PointLight& point_light);
  void mesh(const Mesh& shape, const Transform& place, const Material& material = {});
  /// Draws every joint's mesh, and returns the joints' frames.
  std::vector<Transform> rig(const Rig& figure, const Pose& pose, const Transform& place,
                             const Material& material = {});

  void figure(const Figure& posed, const Material& material = {});
  /// The same, as an item of its own.
  void figure(std::string_view name, const Figure& posed, const Material& material = {});

  /// In the scope, 2D drawing lies on the xy plane of `place`. It is unlit and writes no depth, and
  /// meshes drawn before it hide it: draw it after the solid ones.
  Scope on_plane(const Transform& place);
  /// Floor decals: (x, y) is the world's (x, height, y).
  Scope on_floor(double height = 0.02);
  /// A card about `centre` that faces the camera, in world units with +y down: icons and sparks.
  Scope facing_camera(Vec3 centre);

  /// `draw_once` runs only behind the loading screen, and should draw each material that the game
  /// will use, after `begin_scene`. A pipeline first used later breaks a picture rule.
  void on_loading(const std::function<void()>& draw_once);
  /// In a list made for loading: what `on_loading` drew, as indices of operations.
  const std::vector<std::size_t>& loaded() const { return loaded_; }

  /// For a game with GL code of its own, which runs at this point of the picture. It finds GL's
  /// settings at their defaults, and need not put any back.
  void native(Drawing::Native draw_with_gl);

 private:
  Drawing::Outline record(const Path& path, FillRule rule);
  int scene_index() const;
  void note_pose(const Transform& place);
  Transform as_drawn(const Transform& place, const Material& material) const;
  Path& scratch();

  View view_;
  Purpose purpose_;
  Drawing drawing_;
  Drawing::Setting setting_;
  std::vector<std::size_t> loaded_;
  Path scratch_;
  std::shared_ptr<const Assets> assets_;
};

}  // namespace playproof
