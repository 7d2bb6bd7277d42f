#include "playproof/detail/model_surface.hpp"

#include "harness/model/picture.hpp"
#include "harness/model/sketch.hpp"

namespace playproof {
namespace {

constexpr float half_root_two = 0.70710678F;

}  // namespace

TEST_CASE("step, linear and cubic keys give the values of the glTF specification") {
  GltfSketch sketch = plank();
  sketch.clip("step", 0, "translation", {1, 3}, {0, 0, 0, 4, 0, 0}, "STEP")
      .clip("linear", 0, "translation", {1, 3}, {0, 0, 0, 4, 0, 0})
      .clip("cubic", 0, "translation", {1, 3},
            {9, 9, 9, 0, 0, 0, 3, 0, 0, 1, 0, 0, 4, 0, 0, 9, 9, 9}, "CUBICSPLINE")
      .clip("turn", 0, "rotation", {0, 1}, {0, 0, 0, 1, 0, 0, -half_root_two, -half_root_two});
  const Model model = sketch.load();
  CHECK(place_in(model, "step", 2.9, "hips").x == 0);
  CHECK(place_in(model, "step", 3, "hips").x == 4);
  CHECK(place_in(model, "linear", 0, "hips").x == 0);
  CHECK(place_in(model, "linear", 1.5, "hips").x == 1);
  CHECK(place_in(model, "linear", 9, "hips").x == 4);
  // 0.140625 * 2 * 3 + 0.15625 * 4 - 0.046875 * 2 * 1
  CHECK(place_in(model, "cubic", 1.5, "hips").x == about(1.375, 1e-9));
  // The short way round, at an even pace.
  CHECK(place_in(model, "turn", 1.0 / 3, "hand").x == about(-1, 1e-6));
  CHECK(Figure(model, {}).play("linear", 3, {0.25}).grip("hips").origin.x == 1);
  CHECK(Figure(model, {}).play("linear", 3, {1, "arm"}).grip("hips").origin.x == 0);
  CHECK(Figure(model, {}).loop("linear", 5).grip("hips").origin.x == 2);
}

TEST_CASE("a clip that begins before 0 is moved to begin there") {
  const Model model = plank().clip("early", 0, "translation", {-1, 1}, {0, 0, 0, 4, 0, 0}).load();
  CHECK(model.find_clip("early")->seconds == 2);
  CHECK(place_in(model, "early", 0.5, "hips").x == 1);
}

TEST_CASE(
    "only the default scene is read, though another has the same names, and not what it hides") {
  GltfSketch sketch = plank();
  sketch.json["nodes"].push_back({{"name", "hips"}, {"mesh", 0}, {"translation", {7, 0, 0}}});
  sketch.json["nodes"].push_back(
      {{"mesh", 0}, {"extensions", {{"KHR_node_visibility", {{"visible", false}}}}}});
  sketch.clip("idle", 4, "translation", {0}, {9, 0, 0});
  sketch.json.update(R"({"scene": 1, "scenes": [{"nodes": [0, 3]}, {"nodes": [4, 5]}]})"_json);
  const Model model = sketch.load();
  CHECK(model.meshes.size() == 1);
  CHECK(model.clips.size() == 1);
  CHECK(place_in(model, "idle", 0, "hips").x == 9);
}

TEST_CASE("a vertex keeps its four heaviest joints, and is refused if the rest weigh much") {
  const auto with_more = [](float weight) {
    GltfSketch sketch = plank();
    nlohmann::json attributes = sketch.primitive()["attributes"];
    attributes["JOINTS_0"] = sketch.numbers("VEC4", std::vector<std::uint16_t>(16, 0));
    attributes["WEIGHTS_0"] = sketch.numbers("VEC4", std::vector<float>(16, 0.25F - weight));
    attributes["JOINTS_1"] = sketch.numbers("VEC4", std::vector<std::uint16_t>(16, 1));
    attributes["WEIGHTS_1"] = sketch.numbers("VEC4", std::vector<float>(16, weight));
    sketch.primitive()["attributes"] = attributes;
    return sketch.load();
  };
  const Model model = with_more(0.24F);
  CHECK(model.box_in(Figure(model, {}).play("attack", 2).pose()).least.x == about(1, 1e-6));
  CHECK_THROWS_WITH(with_more(0.125F), contains("50% of its weight outside its four heaviest"));
}

TEST_CASE("a node's matrix places it as its parts would") {
  GltfSketch sketch = plank();
  sketch.json["nodes"][0]["matrix"] = {0, 2, 0, 0, -2, 0, 0, 0, 0, 0, 2, 0, 5, 0, 0, 1};
  CHECK(distance(Figure(sketch.load(), {}).grip("hand").origin, Vec3{1, 0, 0}) < 1e-9);
}

TEST_CASE("clips in a file of their own are matched by joint name, and may add joints") {
  GltfSketch moves;
  moves.json["nodes"] = {{{"name", "slot"}, {"translation", {0, 0, 1}}},
                         {{"name", "arm"}, {"children", {0}}}};
  moves.clip("wave", 1, "translation", {0}, {3, 1, 0});
  std::map<std::string, std::string> files;
  moves.write("moves", files);
  const Model model = plank().load(files, {"moves.gltf", "a.gltf"});
  CHECK(place_in(model, "wave", 0, "hand") == Vec3{3, 2, 0});
  CHECK(place_in(model, "wave", 0, "slot") == Vec3{3, 1, 1});

  moves.json["nodes"][1]["name"] = "Bip01";
  moves.write("moves", files);
  CHECK_THROWS_WITH(plank().load(files, {"a.gltf", "moves.gltf"}),
                    contains("moves.gltf: its clips move no joint of the character"));
}

TEST_CASE("the GPU bends a skin, and colours it by its texture and its vertices") {
  Image texture(2, 1);
  texture.rgba = {255, 255, 0, 255, 0, 255, 255, 255};
  GltfSketch sketch = plank();
  sketch.primitive()["attributes"]["TEXCOORD_0"] = sketch.numbers("VEC2", {0, 0, 1, 0, 1, 1, 0, 1});
  sketch.primitive()["attributes"]["COLOR_0"] =
      sketch.numbers("VEC3", {1, 0, 1, 1, 0, 1, 1, 0, 1, 1, 0, 1});
  sketch.primitive()["material"] = 0;
  sketch.json.update(R"({"images": [{"uri": "a%20b.png"}], "samplers": [{"magFilter": 9728}],
      "textures": [{"source": 0, "sampler": 0}],
      "materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}]})"_json);
  const Model model = sketch.load({{"a b.png", encode_png(texture)}});
  const Image upright = picture_of_figure(Figure(model, {}));
  CHECK(color_at(upright, 30, 34) == std::array{255, 0, 0});
  CHECK(color_at(upright, 33, 34) == std::array{0, 0, 255});
  const Image leaning = picture_of_figure(Figure(model, {}).play("attack", 2));
  CHECK(color_at(leaning, 30, 34) == std::array{0, 0, 0});
  CHECK(color_at(leaning, 48, 34) == std::array{255, 0, 0});

  CHECK_THROWS_WITH(sketch.load(), contains("a.gltf: a b.png is missing"));
  CHECK_THROWS_WITH(sketch.load({{"a b.png", "text"}}), contains("is not a sound PNG or JPEG"));
}

TEST_CASE("a skin with more joints than one draw call takes is split") {
  constexpr int joints = 150;
  GltfSketch sketch;
  std::vector<float> weights;
  std::vector<std::uint16_t> uses;
  for (std::uint16_t joint = 0; joint < joints; ++joint) {
    sketch.json["nodes"].push_back({{"translation", {joint, 0, 0}}});
    sketch.json["skins"][0]["joints"].push_back(joint);
    uses.insert(uses.end(), {joint, 0, 0, 0});
    weights.insert(weights.end(), {1, 0, 0, 0});
  }
  sketch.json["nodes"].push_back({{"mesh", 0}, {"skin", 0}});
  sketch.primitive()["attributes"] = {
      {"POSITION", sketch.numbers("VEC3", std::vector<float>(3 * joints))},
      {"JOINTS_0", sketch.numbers("VEC4", uses)},
      {"WEIGHTS_0", sketch.numbers("VEC4", weights)}};
  const Model model = sketch.load();
  int next = 0;
  for (const auto& surface : model.surfaces) {
    CHECK(surface->bindings.size() <= ModelSurface::most_bindings);
    for (const Vec3 point : surface->bent(surface->palette(model.frames(model.at_rest())))) {
      CHECK(point.x == next++);
    }
  }
  CHECK(next == joints);
}

TEST_CASE("a glTF file that is not sound is refused with its cause") {
  const auto [place, value, cause] = GENERATE(table<std::string, std::string, std::string>({
      {"/extensionsRequired", R"(["KHR_draco_mesh_compression"])",
       "the extension KHR_draco_mesh_compression"},
      {"/asset/version", R"("1.0")", "it is glTF 1.0"},
      {"/nodes/2/children", "[0]", "cycle"},
      {"/nodes/3/children", "[1]", "node 1 has two parents"},
      {"/nodes/3/mesh", "7", "mesh 7, and has 1"},
      {"/nodes/1/translation", "[1, 2]", "not 3 numbers"},
      {"/accessors/0/count", "5", "runs past the end"},
      {"/accessors/0/count", "9000000000", "50 M numbers"},
      {"/accessors/0/type", R"("VEC2")", "wrong type for POSITION"},
      {"/accessors/1/count", "3", "3 of JOINTS_0 for 4 vertices"},
      {"/bufferViews/0/byteOffset", "99999", "past the end of its buffer"},
      {"/skins/0/joints", "[0]", "a vertex uses joint 1"},
      {"/accessors/4/count", "1", "1 matrices for 2 joints"},
      {"/animations/0/samplers/0/interpolation", R"("CUBICSPLINE")", "2 times for 2 values"},
      {"/extensionsUsed", R"(["EXT_mesh_gpu_instancing"])", "uses the extension EXT_mesh_gpu"},
      {"/extensionsUsed", R"(["KHR_animation_pointer"])", "uses the extension KHR_animation"},
      {"/nodes/1/translation", R"("0 1 0")", "/nodes/1/translation is not a list"},
      {"/nodes/3/mesh", "-1", "/nodes/3/mesh is not a whole number from 0"},
      {"/meshes/0/primitives", "{}", "/meshes/0/primitives is not a list"},
      {"/meshes/0/primitives/0/mode", "7", "unknown mode 7"},
      {"/meshes/0/primitives/0/targets", R"([{"COLOR_0": 0}])", "changes colours or texels"},
      {"/nodes/1/matrix", "[1,0,0,0, 1,1,0,0, 0,0,1,0, 0,0,0,1]", "shears"},
      {"/animations/0/channels/0/target/path", R"("rotate")", "unknown animated property"},
      {"/scenes", R"([{"nodes": []}, {"nodes": [0, 3]}])", "its meshes are in other scenes"},
      {"/extras", std::string(300, '[') + std::string(300, ']'), "nests more than 200 deep"},
  }));
  GltfSketch sketch = plank();
  sketch.json[nlohmann::json::json_pointer(place)] = nlohmann::json::parse(value);
  CHECK_THROWS_WITH(sketch.load(), contains("a.gltf: ") && contains(cause));
}

TEST_CASE("a binary file with a buffer of no length, on which tinygltf throws, is refused") {
  const std::string json = R"({"asset":{"version":"2.0"},"buffers":[{"byteLength":0}]})";
  const auto word = [](std::size_t small) {
    return std::string{static_cast<char>(small), 0, 0, 0};
  };
  const std::string chunks =
      word(json.size()) + "JSON" + json + word(4) + std::string("BIN\0", 4) + word(0);
  const std::string file = "glTF" + word(2) + word(12 + chunks.size()) + chunks;
  CHECK_THROWS_WITH(plank().load({{"b.glb", file}}, {"b.glb"}),
                    contains("b.glb: it is not sound glTF"));
}

TEST_CASE("a character file sizes and turns a model, and gives it a game's names") {
  const std::string text = GENERATE(as<std::string>(), "", "\xEF\xBB\xBF") +
                           "format = 1\r\nfiles = ['./a.gltf']\r\nheight = 1\r\nturn = 90\r\n"
                           "[joints]\r\narm = 'hips'\r\ngrip = { joint = 'arm', shift = [0, 1, 0], "
                           "turn = [90, 0, 0] }\r\n"
                           "[clips]\r\nslash = 'attack'";
  const Model model = plank().load({{"a.toml", text}}, {"a.toml"});
  CHECK(place_in(model, "slash", 2, "arm") == Vec3{});
  CHECK(distance(place_in(model, "slash", 2, "grip"), Vec3{0, 1, -0.6}) < 1e-6);
  CHECK(distance(Figure(model, {}).grip("grip").y_axis, Vec3{1, 0, 0}) < 1e-6);
}

TEST_CASE("a mistyped character file gives its line and the cause") {
  const auto [line, cause] = GENERATE(table<std::string, std::string>({
      {"format = 2", "newer playproof"},
      {"hieght = 1", R"(did you mean "height"?)"},
      {"height = 'tall'", "must be a number"},
      {"height = 0", "above 0"},
      {"joints = { hand = 'hnad' }", R"(did you mean "hand"?)"},
      {"joints = { hand = { turn = [0, 0, 0] } }", "must name a joint"},
      {"joints = { hand = { joint = 'arm', turn = 90 } }", "three numbers"},
      {"clips = { run = 'sprint' }", R"(unknown clip "sprint")"},
      {"clips = { run = “idle” }", "quot"},
  }));
  CHECK_THROWS_WITH(plank().load({{"a.toml", "files = ['a.gltf']\n" + line}}, {"a.toml"}),
                    contains("a.toml:2: ") && contains(cause));
}

}  // namespace playproof
