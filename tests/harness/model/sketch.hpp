#pragma once

#include <map>
#include <string>
#include <vector>

#include <nlohmann/json.hpp>

#include "playproof/error.hpp"
#include "playproof/figure.hpp"

#include "testing/catch.hpp"

namespace playproof {

/// A glTF file and its buffer, which a test can change before it loads them.
struct GltfSketch {
  using Json = nlohmann::json;

  Json json{{"asset", {{"version", "2.0"}}}};
  std::string buffer;

  /// Gives the index of a new accessor.
  template <class Number = float>
  int numbers(const std::string& type, std::vector<Number> values) {
    const std::map<std::string, std::size_t> widths{
        {"SCALAR", 1}, {"VEC2", 2}, {"VEC3", 3}, {"VEC4", 4}, {"MAT4", 16}};
    const std::size_t bytes = values.size() * sizeof(Number);
    json["bufferViews"].push_back(
        {{"buffer", 0}, {"byteOffset", buffer.size()}, {"byteLength", bytes}});
    json["accessors"].push_back({{"bufferView", json["bufferViews"].size() - 1},
                                 {"componentType", std::is_same_v<Number, float> ? 5126 : 5123},
                                 {"type", type},
                                 {"count", values.size() / widths.at(type)}});
    buffer.append(reinterpret_cast<const char*>(values.data()), bytes);
    return static_cast<int>(json["accessors"].size()) - 1;
  }

  GltfSketch& clip(const std::string& name, int node, const std::string& path,
                   std::vector<float> times, std::vector<float> values,
                   const std::string& curve = "LINEAR") {
    const int input = numbers("SCALAR", std::move(times));
    const int output = numbers(path == "rotation"  ? "VEC4"
                               : path == "weights" ? "SCALAR"
                                                   : "VEC3",
                               std::move(values));
    json["animations"].push_back(
        {{"name", name},
         {"samplers", {{{"input", input}, {"output", output}, {"interpolation", curve}}}},
         {"channels", {{{"sampler", 0}, {"target", {{"node", node}, {"path", path}}}}}}});
    return *this;
  }

  Json& primitive() { return json["meshes"][0]["primitives"][0]; }

  void write(const std::string& stem, std::map<std::string, std::string>& files) const {
    Json whole = json;
    whole["buffers"] = {{{"uri", stem + ".bin"}, {"byteLength", buffer.size()}}};
    files[stem + ".gltf"] = whole.dump();
    files[stem + ".bin"] = buffer;
  }

  Model load(std::map<std::string, std::string> files = {},
             const std::vector<std::string>& names = {"a.gltf"}) const {
    write("a", files);
    return load_model(names, {[&](const std::string& name) {
                        if (!files.contains(name)) {
                          throw BadInput(name + " is missing");
                        }
                        return files.at(name);
                      }});
  }
};

/// A plank, 0.4 wide and 2 tall, that faces +z. "hips" is at its foot and moves the lower corners;
/// "arm" is halfway up and moves the upper ones; "hand" is at the top.
inline GltfSketch plank() {
  using Shorts = std::vector<std::uint16_t>;
  GltfSketch sketch;
  sketch.json["nodes"] = {{{"name", "hips"}, {"children", {1}}},
                          {{"name", "arm"}, {"children", {2}}, {"translation", {0, 1, 0}}},
                          {{"name", "hand"}, {"translation", {0, 1, 0}}},
                          {{"name", "plank"}, {"mesh", 0}, {"skin", 0}}};
  const int positions = sketch.numbers("VEC3", {-0.2F, 0, 0, 0.2F, 0, 0, 0.2F, 2, 0, -0.2F, 2, 0});
  const int joints = sketch.numbers("VEC4", Shorts{0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0});
  const int weights = sketch.numbers("VEC4", {1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0});
  const int indices = sketch.numbers("SCALAR", Shorts{0, 1, 2, 0, 2, 3});
  const int inverses = sketch.numbers("MAT4", {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0,  0, 1,
                                               1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, -1, 0, 1});
  sketch.primitive() = {
      {"attributes", {{"POSITION", positions}, {"JOINTS_0", joints}, {"WEIGHTS_0", weights}}},
      {"indices", indices}};
  sketch.json["skins"] = {{{"joints", {0, 1}}, {"inverseBindMatrices", inverses}}};
  // The arm creeps for a second, is flung sideways in a fifth of one, and stays.
  return sketch.clip("idle", 1, "translation", {0, 1}, {0.1F, 1, 0, 0.1F, 1, 0})
      .clip("Rig|Attack", 1, "translation", {0, 1, 1.2F, 2},
            {0.1F, 1, 0, 0.2F, 1, 0, 1.2F, 1, 0, 1.2F, 1, 0});
}

inline Vec3 place_in(const Model& model, std::string_view clip, double seconds,
                     std::string_view joint) {
  return Figure(model, {}).play(clip, seconds).grip(joint).origin;
}

}  // namespace playproof
