#include "glb.hpp"

#include <sstream>

#include <tiny_gltf.h>

namespace bonemaze {
namespace {

using Floats = std::array<float, 3>;

Floats floats_of(Vec3 v) {
  return {static_cast<float>(v.x), static_cast<float>(v.y), static_cast<float>(v.z)};
}

std::uint16_t linear_of(float srgb) {
  const double linear = srgb <= 0.04045 ? srgb / 12.92 : pp::pow((srgb + 0.055) / 1.055, 2.4);
  return static_cast<std::uint16_t>(std::lround(65535 * linear));
}

std::array<std::int16_t, 4> shorts_of(pp::Quaternion turn) {
  const auto part = [](double value) {
    return static_cast<std::int16_t>(std::lround(32767 * value));
  };
  return {part(turn.x), part(turn.y), part(turn.z), part(turn.w)};
}

struct PackedCorner {
  Floats position;
  Floats normal;
  std::array<std::uint16_t, 4> color;
  std::array<std::uint8_t, 4> joints;
  std::array<std::uint8_t, 4> weights;

  friend auto operator<=>(const PackedCorner&, const PackedCorner&) = default;
};

PackedCorner packed(const SkinCorner& corner, double scale) {
  const auto& [position, normal, color, glow] = corner.vertex;
  const auto second = static_cast<std::uint8_t>(std::lround(255 * corner.weight));
  const auto first = static_cast<std::uint8_t>(255 - second);
  // Rounding lets the triangles of one face share their corners.
  const auto rounded = [](float part) { return std::round(part * 8192) / 8192 + 0.F; };
  return {floats_of(Vec3{position[0], position[1], position[2]} * scale),
          {rounded(normal[0]), rounded(normal[1]), rounded(normal[2])},
          {linear_of(color.r), linear_of(color.g), linear_of(color.b), 65535},
          {static_cast<std::uint8_t>(first > 0 ? corner.joints[0] : 0),
           static_cast<std::uint8_t>(second > 0 ? corner.joints[1] : 0)},
          {first, second}};
}

class GlbWriter {
 public:
  GlbWriter(const Role& role, const Body& body) : body_(body), scale_(role.scale) {
    file_.asset.generator = "playproof make_figures";
    file_.buffers.resize(1);
    add_skeleton();
    file_.meshes.emplace_back().name = role.name;
    add_primitive("lit", false);
    add_primitive("glowing", true);
    tinygltf::Node& node = file_.nodes.emplace_back();
    node.name = role.name;
    node.mesh = node.skin = file_.defaultScene = 0;
    file_.scenes.emplace_back().nodes = {0, last_of(file_.nodes)};
  }

  void add_clip(const NamedClip& named) {
    const BakedClip clip = baked(body_, named.clip);
    const int times = add_times(clip.times);
    file_.animations.emplace_back().name = named.name;
    for (const auto& [joint, poses] : clip.joints) {
      std::vector<std::array<std::int16_t, 4>> turns;
      std::vector<Floats> shifts;
      pp::Quaternion before;
      for (const pp::JointPose& pose : poses) {
        before = pose.turn * (dot(before, pose.turn) < 0 ? -1 : 1);
        turns.push_back(shorts_of(before));
        shifts.push_back(floats_of(pose.shift * scale_));
      }
      add_channel(joint, "rotation", times,
                  add_numbers(turns, TINYGLTF_COMPONENT_TYPE_SHORT, TINYGLTF_TYPE_VEC4));
      file_.accessors.back().normalized = true;
      if (std::ranges::count(shifts, floats_of(rest_of(joint))) < std::ssize(shifts)) {
        add_channel(joint, "translation", times,
                    add_numbers(shifts, TINYGLTF_COMPONENT_TYPE_FLOAT, TINYGLTF_TYPE_VEC3));
      }
    }
  }

  std::string bytes() {
    std::ostringstream out;
    tinygltf::TinyGLTF().WriteGltfSceneToStream(&file_, out, false, true);
    return out.str();
  }

 private:
  template <class Items>
  static int last_of(const Items& items) {
    return static_cast<int>(items.size()) - 1;
  }

  Vec3 rest_of(std::size_t joint) const { return body_.rig.joints()[joint].rest.origin * scale_; }

  template <class Element>
  int add_numbers(const std::vector<Element>& elements, int component, int type, int target = 0) {
    std::vector<unsigned char>& data = file_.buffers[0].data;
    tinygltf::BufferView& view = file_.bufferViews.emplace_back();
    view.buffer = 0;
    view.byteOffset = data.size();
    view.byteLength = elements.size() * sizeof(Element);
    view.target = target;
    const auto* first = reinterpret_cast<const unsigned char*>(elements.data());
    data.insert(data.end(), first, first + view.byteLength);
    data.resize((data.size() + 3) / 4 * 4);
    tinygltf::Accessor& accessor = file_.accessors.emplace_back();
    accessor.bufferView = last_of(file_.bufferViews);
    accessor.componentType = component;
    accessor.type = type;
    accessor.count = elements.size();
    return last_of(file_.accessors);
  }

  int add_times(const std::vector<float>& times) {
    const int index = add_numbers(times, TINYGLTF_COMPONENT_TYPE_FLOAT, TINYGLTF_TYPE_SCALAR);
    file_.accessors[index].minValues = {times.front()};
    file_.accessors[index].maxValues = {times.back()};
    return index;
  }

  void add_channel(std::size_t joint, const char* path, int times, int values) {
    tinygltf::Animation& animation = file_.animations.back();
    tinygltf::AnimationSampler& sampler = animation.samplers.emplace_back();
    sampler.input = times;
    sampler.output = values;
    tinygltf::AnimationChannel& channel = animation.channels.emplace_back();
    channel.sampler = last_of(animation.samplers);
    channel.target_node = static_cast<int>(joint);
    channel.target_path = path;
  }

  /// No joint is turned at rest.
  void add_skeleton() {
    const pp::Rig& rig = body_.rig;
    tinygltf::Skin skin;
    std::vector<std::array<float, 16>> inverses;
    for (const Transform& frame : rig.frames(rig.at_rest(), Transform().scaled(scale_))) {
      const pp::Rig::Joint& joint = rig.joints()[inverses.size()];
      const Vec3 rest = rest_of(inverses.size());
      const auto [x, y, z] = floats_of(-frame.origin);
      inverses.push_back({1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, x, y, z, 1});
      file_.nodes.emplace_back().name = joint.name;
      file_.nodes.back().translation = {rest.x, rest.y, rest.z};
      skin.joints.push_back(last_of(file_.nodes));
      if (joint.parent >= 0) {
        file_.nodes[joint.parent].children.push_back(last_of(file_.nodes));
      }
    }
    skin.inverseBindMatrices =
        add_numbers(inverses, TINYGLTF_COMPONENT_TYPE_FLOAT, TINYGLTF_TYPE_MAT4);
    file_.skins.push_back(skin);
  }

  void add_material(const char* name, bool glowing) {
    tinygltf::Material& material = file_.materials.emplace_back();
    material.name = name;
    material.pbrMetallicRoughness.metallicFactor = 0;
    if (glowing) {
      material.extensions["KHR_materials_unlit"] = tinygltf::Value(tinygltf::Value::Object());
      file_.extensionsUsed = {"KHR_materials_unlit"};
    }
  }

  template <class Element>
  int add_attribute(const std::vector<PackedCorner>& corners, Element PackedCorner::*member,
                    int component, bool normalised = false) {
    std::vector<Element> elements(corners.size());
    std::ranges::transform(corners, elements.begin(), member);
    const int index = add_numbers(elements, component,
                                  Element().size() == 3 ? TINYGLTF_TYPE_VEC3 : TINYGLTF_TYPE_VEC4,
                                  TINYGLTF_TARGET_ARRAY_BUFFER);
    file_.accessors[index].normalized = normalised;
    return index;
  }

  void add_primitive(const char* name, bool glowing) {
    std::map<PackedCorner, std::uint16_t> places;
    std::vector<PackedCorner> corners;
    std::vector<std::uint16_t> indices;
    for (const SkinCorner& corner : skin_of(body_)) {
      if ((corner.vertex.glow > 0) == glowing) {
        const auto [place, is_new] = places.emplace(packed(corner, scale_), places.size());
        corners.insert(corners.end(), is_new ? 1 : 0, place->first);
        indices.push_back(place->second);
      }
    }
    if (corners.empty()) {
      return;
    }
    add_material(name, glowing);
    tinygltf::Primitive primitive;
    primitive.mode = TINYGLTF_MODE_TRIANGLES;
    primitive.material = last_of(file_.materials);
    primitive.indices = add_numbers(indices, TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT,
                                    TINYGLTF_TYPE_SCALAR, TINYGLTF_TARGET_ELEMENT_ARRAY_BUFFER);
    primitive.attributes = {
        {"POSITION",
         add_attribute(corners, &PackedCorner::position, TINYGLTF_COMPONENT_TYPE_FLOAT)},
        {"NORMAL", add_attribute(corners, &PackedCorner::normal, TINYGLTF_COMPONENT_TYPE_FLOAT)},
        {"COLOR_0", add_attribute(corners, &PackedCorner::color,
                                  TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT, true)},
        {"JOINTS_0",
         add_attribute(corners, &PackedCorner::joints, TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE)},
        {"WEIGHTS_0", add_attribute(corners, &PackedCorner::weights,
                                    TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE, true)}};
    tinygltf::Accessor& positions = file_.accessors[primitive.attributes["POSITION"]];
    for (std::size_t axis = 0; axis < 3; ++axis) {
      const auto [least, most] = std::ranges::minmax(
          corners, {}, [&](const PackedCorner& corner) { return corner.position[axis]; });
      positions.minValues.push_back(least.position[axis]);
      positions.maxValues.push_back(most.position[axis]);
    }
    file_.meshes[0].primitives.push_back(primitive);
  }

  const Body& body_;
  double scale_;
  tinygltf::Model file_;
};

}  // namespace

std::string glb_of(const Role& role, const Body& body, const std::vector<NamedClip>& clips) {
  GlbWriter writer(role, body);
  for (const NamedClip& clip : clips) {
    writer.add_clip(clip);
  }
  return writer.bytes();
}

}  // namespace bonemaze
