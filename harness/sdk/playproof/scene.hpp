#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "playproof/paint.hpp"
#include "playproof/space.hpp"
#include "playproof/window.hpp"

// The camera, lights and materials of a 3D picture.
namespace playproof {

/// +y is up in the picture; a camera that looks straight down has -z up.
struct Camera {
  Vec3 eye{0, 0, 5};
  Vec3 target;
  /// The angle that the window's height spans, in radians.
  double field_of_view = radians(45);
  double nearest = 0.1;
  double farthest = 200;
  /// Draws the picture this many times as tall, as to fill an upright window. Cards that face the
  /// camera keep their shape.
  double stretch = 1;

  /// The camera's own frame: x right, y up, and looking along -z.
  Transform frame() const;
  /// How many pixels one unit spans, one unit ahead.
  double focal_pixels(Window window) const;
  /// The window pixel at which a point is seen; nothing if it is behind the camera.
  std::optional<Vec2> project(Vec3 point, Window window) const;
};

struct PointLight {
  Vec3 position;
  Color color{1, 1, 1, 1};
  double brightness = 1;
  /// It falls smoothly to nothing at this distance.
  double range = 6;
};

/// The size of the pool. Of more lights than this, those that matter least at the camera's target
/// are left out.
inline constexpr std::size_t most_point_lights = 12;

struct Lighting {
  /// The light on faces that look up, and on those that look down.
  Color sky{0.4F, 0.4F, 0.4F, 1};
  Color ground{0.2F, 0.2F, 0.2F, 1};
  /// One far light, and the way toward it.
  Color sun{0.6F, 0.6F, 0.6F, 1};
  Vec3 toward_sun{0.4, 1, 0.6};
  /// Meshes fade to `fog` between these distances from the eye; no fog if `fog_end` is 0.
  Color fog{0, 0, 0, 1};
  double fog_start = 0;
  double fog_end = 0;
};

/// A game's own surface shader. Both views must outlive the frame: use string literals. The source
/// is GLSL ES 3.0 that defines `vec4 surface(vec4 color, vec3 position, vec3 normal, vec4 values)`,
/// which returns the colour to be lit. `position` is in the mesh's own frame.
struct Shader {
  std::string_view name;
  std::string_view source;
};

/// A mesh that is translucent (by `tint` or the list's opacity) or blended writes no depth, so draw
/// it after the solid ones. Each pairing of shader and blend is a pipeline that must be loaded (see
/// DrawList::on_loading), except for the built-in shader on a solid mesh.
struct Material {
  Color tint{1, 1, 1, 1};
  /// Added to every vertex's glow.
  double glow = 0;
  /// Mixed over the lit colour by its alpha, as when a figure is hit.
  Color flash{1, 1, 1, 0};
  Blend blend = Blend::normal;
  Shader shader;
  /// The shader's `values`.
  std::array<float, 4> values{};
  /// Under a camera with a `stretch`, it is drawn in its own shape about this point, as a figure
  /// about its feet.
  std::optional<Vec3> unstretched_about;
};

struct Scene {
  Camera camera;
  Lighting lighting;
  std::vector<PointLight> lights;
};

}  // namespace playproof
