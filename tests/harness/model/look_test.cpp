#include "testing/look.hpp"

#include "playproof/detail/model_surface.hpp"

#include "harness/model/picture.hpp"
#include "harness/model/sketch.hpp"

namespace playproof {
namespace {

using Rgb = std::array<int, 3>;

/// Its texture is red on the left; on the right it is green, with this alpha.
Model plank_in(const nlohmann::json& material, std::uint8_t alpha = 255) {
  Image texture(2, 1);
  texture.rgba = {255, 0, 0, 255, 0, 255, 0, alpha};
  GltfSketch sketch = plank();
  sketch.primitive()["attributes"]["TEXCOORD_0"] = sketch.numbers("VEC2", {0, 0, 1, 0, 1, 1, 0, 1});
  sketch.primitive()["attributes"]["TEXCOORD_1"] = sketch.numbers("VEC2", {1, 0, 0, 0, 0, 1, 1, 1});
  sketch.primitive()["material"] = 0;
  sketch.json.update(R"({"images": [{"uri": "a.png"}], "samplers": [{"magFilter": 9728}],
      "textures": [{"source": 0, "sampler": 0}]})"_json);
  sketch.json["materials"] = {material};
  return sketch.load({{"a.png", encode_png(texture)}});
}

/// A blue box lies behind the plank's right half, and is drawn after it.
DrawList before_a_box(const Model& model) {
  DrawList list = front_view();
  list.figure("plank", Figure(model, {}));
  const auto item = list.label("box");
  list.mesh(Mesh().box(Transform::at({0.1, 1, -0.5}), {0.17, 1, 0.1}, {0, 0, 1}), {});
  return list;
}

void check_halves(const Model& model, Rgb left, Rgb right) {
  const Image image = picture_of(before_a_box(model)).image;
  for (std::size_t i = 0; i < left.size(); ++i) {
    CHECK(color_at(image, 30, 48)[i] == about(left[i], 1.5));
    CHECK(color_at(image, 33, 48)[i] == about(right[i], 1.5));
  }
}

/// Its one shape raises its top by 1.
GltfSketch growing_plank() {
  GltfSketch sketch = plank();
  const int places = sketch.numbers("SCALAR", std::vector<std::uint16_t>{2, 3});
  const int changes = sketch.numbers("VEC3", {0, 1, 0, 0, 1, 0});
  sketch.json["accessors"][changes] = {
      {"componentType", 5126},
      {"type", "VEC3"},
      {"count", 4},
      {"sparse",
       {{"count", 2},
        {"indices", {{"bufferView", places}, {"componentType", 5123}}},
        {"values", {{"bufferView", changes}}}}}};
  sketch.primitive()["targets"] = {{{"POSITION", changes}}};
  sketch.json["meshes"][0]["extras"]["targetNames"] = {"Tall"};
  return sketch;
}

}  // namespace

TEST_CASE("a blended material shows what is behind it, whichever is drawn first") {
  nlohmann::json material = R"({"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}})"_json;
  const auto hides_box = [](const Model& model) {
    return broken_rules(layout_of(before_a_box(model), DrawList())).find("hidden-item") !=
           std::string::npos;
  };
  check_halves(plank_in(material, 64), {255, 0, 0}, {0, 255, 0});
  CHECK(hides_box(plank_in(material, 64)));

  material["alphaMode"] = "MASK";
  check_halves(plank_in(material, 64), {255, 0, 0}, {0, 0, 255});
  CHECK_FALSE(hides_box(plank_in(material, 64)));
  CHECK(hides_box(plank_in(material, 200)));

  material["alphaMode"] = "BLEND";
  material["doubleSided"] = GENERATE(false, true);
  check_halves(plank_in(material, 64), {255, 0, 0}, {0, 64, 191});
  CHECK_FALSE(hides_box(plank_in(material, 200)));
  CHECK(hides_box(plank_in(material, 255)));
}

TEST_CASE("of two panes, the nearer is laid over the farther") {
  const auto pane = [](int red) {
    return plank_in({{"alphaMode", "BLEND"},
                     {"pbrMetallicRoughness", {{"baseColorFactor", {red, 1 - red, 0, 0.5}}}}});
  };
  const Model red = pane(1);
  const Model green = pane(0);
  DrawList list = front_view();
  list.figure(Figure(red, Transform::at({0, 0, 1})));
  list.figure(Figure(green, {}));
  const Rgb seen = color_at(picture_of(list).image, 32, 48);
  CHECK(seen[0] == about(128, 1.5));
  CHECK(seen[1] == about(64, 1.5));
}

TEST_CASE(
    "glass, emission, a second set of texels and the older kind of material give their colours") {
  check_halves(
      plank_in(R"({"extensions": {"KHR_materials_transmission": {"transmissionFactor": 1}}})"_json),
      {51, 51, 51}, {51, 51, 255});
  check_halves(plank_in(R"({"pbrMetallicRoughness": {"baseColorFactor": [0, 0, 0, 1]},
                   "emissiveTexture": {"index": 0, "texCoord": 1}, "emissiveFactor": [0.5, 0.5, 0.5],
                   "extensions": {"KHR_materials_emissive_strength": {"emissiveStrength": 2}}})"_json),
               {0, 255, 0}, {255, 0, 0});
  check_halves(plank_in(R"({"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}},
                   "alphaMode": "MASK", "emissiveFactor": [0, 1, 0]})"_json,
                        0),
               {255, 255, 0}, {0, 0, 255});
  check_halves(plank_in(R"({"extensions": {"KHR_materials_pbrSpecularGlossiness": {"diffuseTexture":
                   {"index": 0, "extensions": {"KHR_texture_transform": {"offset": [0.5, 0]}}}}}})"_json),
               {0, 255, 0}, {255, 0, 0});
}

TEST_CASE("a shape has the weight that its mesh, its node, a clip or the game gives it") {
  GltfSketch sketch = growing_plank();
  CHECK(sketch.load().height == 2);
  sketch.json["meshes"][0]["weights"] = {0.5};
  CHECK(sketch.load().height == 2.5);
  sketch.json["nodes"][3]["weights"] = {0.25};
  sketch.clip("grow", 3, "weights", {0, 1}, {0, 1})
      .clip("ease", 3, "weights", {0, 1}, {0, 0, 0, 0, 1, 0}, "CUBICSPLINE");
  const Model model = sketch.load();
  const auto top_of = [&](const Figure& figure) { return model.box_in(figure.pose()).most.y; };
  CHECK(model.height == 2.25);
  CHECK(top_of(Figure(model, {}).play("grow", 0.75)) == 2.75);
  CHECK(top_of(Figure(model, {}).play("ease", 0.25)) == 2.15625);
  CHECK(top_of(Figure(model, {}).play("grow", 0, {0.5})) == 2.125);
  CHECK(top_of(Figure(model, {}).morph("tall", 1)) == 3);
  CHECK(color_at(picture_of_figure(Figure(model, {})), 32, 20) == Rgb{0, 0, 0});
  CHECK(color_at(picture_of_figure(Figure(model, {}).play("grow", 1)), 32, 20) ==
        Rgb{255, 255, 255});

  const auto first_problem = [](const Figure& figure) {
    DrawList list = front_view();
    list.figure("hero", figure);
    const auto problems = animation_problems(list);
    return problems.empty() ? "" : problems.front().rule + ": " + problems.front().message;
  };
  CHECK_THAT(first_problem(Figure(model, {}).morph("Tal", 1)),
             contains(R"(shape-exists: hero: unknown shape "Tal"; did you mean "Tall"?)"));
  CHECK_THAT(first_problem(Figure(model, {}).play("idle", 0).morph("Tall", -3)),
             contains("above-the-floor"));
}

TEST_CASE("a mirrored mesh shows its outside, skinned or not") {
  GltfSketch sketch = plank();
  sketch.primitive()["attributes"]["NORMAL"] =
      sketch.numbers("VEC3", {0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1});
  if (GENERATE(true, false)) {
    // Blender mirrors the vertices of a skin, and leaves their order.
    sketch.primitive()["indices"] =
        sketch.numbers("SCALAR", std::vector<std::uint16_t>{0, 2, 1, 0, 3, 2});
  } else {
    sketch.json["nodes"][3] = {{"mesh", 0}, {"scale", {-1, 1, 1}}};
  }
  CHECK(color_at(picture_of_figure(Figure(sketch.load(), {})), 32, 48) == Rgb{255, 255, 255});
}

TEST_CASE("points and lines are drawn") {
  GltfSketch sketch = plank();
  sketch.primitive()["mode"] = GENERATE(0, 1, 2, 3);
  const Model model = sketch.load();
  CHECK(model.meshes[0].triangles == 0);
  const auto color_in_middle = [&](Vec3 at) {
    return color_at(
        picture_of_figure(Figure(model, Transform::at({0, 2, 0}).scaled(50).moved(-at))), 32, 32);
  };
  CHECK(color_in_middle({-0.2, 0, 0}) == Rgb{255, 255, 255});
  CHECK(color_in_middle({0.1, 0.5, 0}) == Rgb{0, 0, 0});
  CHECK((color_in_middle({0, 0, 0}) == Rgb{0, 0, 0}) == (sketch.primitive()["mode"] == 0));
}

}  // namespace playproof
