#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "playproof/draw_options.hpp"
#include "playproof/mesh.hpp"
#include "playproof/path.hpp"
#include "playproof/scene.hpp"

// What a DrawList has recorded. The renderer and view tests read it; drawing code has no need to.
namespace playproof {

class Figure;
struct ModelSurface;

struct Drawing {
  /// Stands for no index.
  static constexpr int none = -1;

  /// The settings that an operation was drawn under. Each int is an index into a list below.
  struct Setting {
    Affine transform;
    float opacity = 1;
    Blend blend = Blend::normal;
    /// Under a 2D camera, or on a plane in space.
    bool in_world = false;
    int label = none;
    int clip = none;
    int plane = none;
    int blur = none;
  };

  /// A run of `contours`.
  struct Outline {
    std::uint32_t first;
    std::uint32_t count;
    FillRule rule;
  };
  struct Shape {
    Outline outline;
    Paint paint;
    /// Filled if there is none.
    std::optional<Stroke> stroke;
  };
  struct Text {
    std::string text;
    Vec2 at;
    TextStyle style;
  };
  struct Solid {
    Mesh mesh;
    Transform place;
    Material material;
    int scene = 0;
    /// Part of a model in place of the mesh, and what takes each of its bindings into the world.
    std::shared_ptr<const ModelSurface> surface;
    std::vector<Transform> palette;
  };
  using Native = std::function<void(const NativeGl&)>;
  struct Operation {
    Setting setting;
    std::variant<Shape, Text, Solid, Effects, Native> what;
  };

  struct Label {
    std::string name;
    Visibility visibility;
    /// The label that this one lies within.
    int parent = none;
    /// Where the first mesh within it was drawn.
    std::optional<Transform> pose;
  };
  struct ClipRegion {
    Outline outline;
    /// Its `clip` is the region that this one narrows.
    Setting setting;
  };
  struct Plane {
    Transform place;
    int scene = 0;
    /// About how many pixels one unit spans, which sets how finely curves and text are drawn.
    double pixels_per_unit = 1;
  };
  /// One of the game's own picture rules, broken.
  struct Breach {
    std::string rule;
    std::string message;
  };

  struct TouchTarget {
    std::string name;
    Rect box;
  };

  /// In window pixels. An empty box hides its button.
  struct PageButtons {
    Rect menu;
    Rect mute;
  };

  struct DrawnFigure {
    std::shared_ptr<const Figure> figure;
    int label = none;
    /// Its props are among the labels after these.
    std::size_t labels_before = 0;
  };

  Color background{0, 0, 0, 1};
  std::vector<Operation> operations;
  std::vector<Vec2> points;
  std::vector<Contour> contours;
  std::vector<Label> labels;
  std::vector<ClipRegion> clips;
  std::vector<Plane> planes;
  /// Radii in pixels.
  std::vector<double> blurs;
  std::vector<Scene> scenes;
  std::vector<Breach> breaches;
  std::vector<TouchTarget> touch_targets;
  std::vector<TouchTarget> kept_clear;
  std::optional<PageButtons> page_buttons;
  std::vector<DrawnFigure> figures;

  /// How many pixels one unit spans under a setting.
  double pixels_per_unit(const Setting& setting) const {
    return setting.transform.magnification() *
           (setting.plane == none ? 1 : planes[setting.plane].pixels_per_unit);
  }
};

}  // namespace playproof
