#include "core/operation_digest.hpp"

#include <bit>

#include "playproof/detail/digest.hpp"
#include "playproof/detail/model_surface.hpp"

namespace playproof {
namespace {

/// Gathers values one by one, since the structs that hold them have padding.
class Digester {
 public:
  explicit Digester(const Drawing& drawing) : drawing_(drawing) { words_.reserve(120); }

  template <class... Values>
  void add(const Values&... values) {
    (put(values), ...);
  }
  std::uint64_t result() const { return digest_values(words_); }

 private:
  template <class Number>
    requires std::is_arithmetic_v<Number> || std::is_enum_v<Number>
  void put(Number number) {
    if constexpr (std::is_floating_point_v<Number>) {
      // Adding zero turns -0 into 0.
      words_.push_back(std::bit_cast<std::uint64_t>(number + 0.0));
    } else {
      words_.push_back(static_cast<std::uint64_t>(number));
    }
  }
  void put(std::string_view text) { put(digest_values(text)); }
  void put(Vec2 v) { add(v.x, v.y); }
  void put(Vec3 v) { add(v.x, v.y, v.z); }
  void put(Color c) { add(c.r, c.g, c.b, c.a); }
  void put(const Affine& map) { add(map.x_axis, map.y_axis, map.origin); }
  void put(const Transform& map) { add(map.x_axis, map.y_axis, map.z_axis, map.origin); }
  void put(const Camera& c) {
    add(c.eye, c.target, c.field_of_view, c.nearest, c.farthest);
    // Stored records have the digests of cameras with no stretch.
    if (c.stretch != 1) {
      put(c.stretch);
    }
  }

  void put(const Drawing::Setting& setting) {
    add(setting.transform, setting.opacity, setting.blend);
    if (setting.clip != Drawing::none) {
      add(drawing_.clips[setting.clip].outline, drawing_.clips[setting.clip].setting);
    }
    if (setting.plane != Drawing::none) {
      const Drawing::Plane& plane = drawing_.planes[setting.plane];
      add(plane.place, drawing_.scenes[plane.scene].camera);
    }
    put(setting.blur == Drawing::none ? 0.0 : drawing_.blurs[setting.blur]);
  }

  void put(const Drawing::Outline& outline) {
    put(outline.rule);
    for (const Contour& contour :
         std::span(drawing_.contours).subspan(outline.first, outline.count)) {
      add(contour.closed,
          digest_values(std::span(drawing_.points).subspan(contour.first, contour.count)));
    }
  }

  void put(const Drawing::Shape& shape) {
    const Paint& paint = shape.paint;
    add(shape.outline, paint.kind, paint.color, paint.placing, digest_values(paint.stops),
        paint.texture.digest(), paint.sampling, paint.repeats);
    if (shape.stroke) {
      add(shape.stroke->width, shape.stroke->cap, shape.stroke->join);
    }
  }

  void put(const Drawing::Text& text) {
    const TextStyle& s = text.style;
    add(text.text, text.at, s.size, s.color, s.font, s.align, s.baseline, s.max_width, s.wrap_width,
        s.line_spacing, s.shadow, s.shadow_offset, s.outline, s.outline_width);
  }

  void put(const Drawing::Solid& solid) {
    const Material& m = solid.material;
    add(solid.mesh.digest(), solid.place, m.tint, m.glow, m.flash, m.blend, m.shader.source,
        digest_values(m.values));
    if (solid.surface) {
      put(solid.surface->digest);
      for (const Transform& move : solid.palette) {
        put(move);
      }
    }
    const Scene& scene = drawing_.scenes[solid.scene];
    const Lighting& l = scene.lighting;
    add(scene.camera, l.sky, l.ground, l.sun, l.toward_sun, l.fog, l.fog_start, l.fog_end);
    for (const PointLight& light : scene.lights) {
      add(light.position, light.color, light.brightness, light.range);
    }
  }

  void put(const Effects& e) {
    add(e.bloom, e.bloom_threshold, e.grain, e.grain_seed, e.saturation, e.contrast, e.shadows,
        e.highlights);
  }

  /// What a game's own GL code will do cannot be known.
  void put(const Drawing::Native& /*native*/) { put(0); }

  const Drawing& drawing_;
  std::vector<std::uint64_t> words_;
};

}  // namespace

std::uint64_t operation_digest(const Drawing& drawing, const Drawing::Operation& operation) {
  Digester digester(drawing);
  digester.add(operation.setting, operation.what.index());
  std::visit([&digester](const auto& what) { digester.add(what); }, operation.what);
  return digester.result();
}

}  // namespace playproof
