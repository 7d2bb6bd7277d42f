#include "playproof/detail/model_surface.hpp"

#include "harness/model/puppet.hpp"

namespace playproof {
namespace {

Model joined(const GltfSketch& character, const GltfSketch& other) {
  std::map<std::string, std::string> files;
  other.write("b", files);
  return character.load(files, {"a.gltf", "b.gltf"});
}

GltfSketch with_body(Puppet puppet) {
  puppet.has_body = true;
  return puppet.sketch();
}

GltfSketch with_clip(Puppet puppet) {
  puppet.has_clip = true;
  return puppet.sketch();
}

std::vector<Vec3> skin_at(const Model& model, const ModelPose& pose) {
  std::vector<Vec3> points;
  for (const auto& surface : model.surfaces_in(pose)) {
    const std::vector<Vec3> more = surface->bent(surface->palette(model.frames(pose)));
    points.insert(points.end(), more.begin(), more.end());
  }
  return points;
}

/// How far, in metres, its skin is from where the clip would take it in a file of the hero's own.
double error_of(const Model& model, Puppet hero) {
  hero.has_body = true;
  const Model own = with_clip(hero).load();
  double error = 0;
  for (const double seconds : {0.0, 0.5, 1.0}) {
    const std::vector<Vec3> wanted = skin_at(own, Figure(own, {}).play("Go", seconds).pose());
    const std::vector<Vec3> got = skin_at(model, Figure(model, {}).play("Go", seconds).pose());
    REQUIRE(got.size() == wanted.size());
    for (std::size_t i = 0; i < got.size(); ++i) {
      error = std::max(error, distance(got[i], wanted[i]) / hero.world_unit);
    }
  }
  return error;
}

std::map<std::string, Puppet> ways_to_write() {
  return {
      {"plain", {}},
      {"centimetres under a scaled armature", {.unit = 100}},
      {"centimetres throughout", {.unit = 100, .world_unit = 100}},
      {"inches", {.world_unit = 39.37}},
      {"Mixamo through Blender", {.prefix = "mixamorig:", .unit = 100, .armature_tilt = pi / 2}},
      {"a second Mixamo import",
       {.prefix = "mixamorig1:", .armature = "Armature.001", .unit = 100}},
      {"a prefix with no colon", {.prefix = "mixamorig"}},
      {"a path for a name", {.prefix = "Armature|"}},
      {"a mesh named as a bone", {.body = "Spine"}},
      {"an armature named as a bone", {.armature = "Hips"}},
      {"+z up", {.place = Transform().turned_x(pi / 2)}},
      {"set aside", {.place = Transform::at({5, 0, 1}).turned_y(2)}},
      {"bones along x", {.axes = Transform().turned_z(pi / 2)}},
      {"bones rolled", {.axes = Transform().turned_y(1.3)}},
      {"a root bone", {.has_root_bone = true}},
      {"a travelling armature", {.unit = 100, .armature_tilt = pi / 2, .armature_travels = true}},
  };
}

}  // namespace

TEST_CASE("a clip moves a character alike, however each of their files is written") {
  const bool brings_body = GENERATE(false, true);
  for (const auto& [hero_way, hero] : ways_to_write()) {
    for (auto [clip_way, clip] : ways_to_write()) {
      CAPTURE(hero_way, clip_way, brings_body);
      clip.has_body = brings_body;
      const Model model = joined(with_body(hero), with_clip(clip));
      CHECK(model.meshes.size() == 1);
      CHECK(error_of(model, hero) < 1e-4);
    }
  }
}

TEST_CASE("a file of clips needs no skin") {
  for (auto [way, clip] : ways_to_write()) {
    CAPTURE(way);
    clip.has_skin = false;
    CHECK(error_of(joined(with_body({}), with_clip(clip)), {}) < 1e-4);
  }
}

TEST_CASE(
    "a skeleton that rests in another pose, or at a moment of its clip, gives the same poses") {
  const bool has_skin = GENERATE(true, false);
  const bool has_root_bone = GENERATE(true, false);
  const Puppet hero{.has_root_bone = has_root_bone};
  for (Puppet clip :
       {Puppet{.rests_at = 0.8}, Puppet{.unit = 100, .rests_at = 1}, Puppet{.droop = 0.8},
        Puppet{.place = Transform().turned_x(pi / 2), .droop = 0.8}}) {
    CAPTURE(has_skin, has_root_bone, clip.unit, clip.rests_at, clip.droop);
    clip.has_skin = has_skin;
    clip.has_root_bone = has_root_bone;
    CHECK(error_of(joined(with_body(hero), with_clip(clip)), hero) < 1e-4);
  }
}

TEST_CASE("a character keeps its own proportions in the clip of a taller one") {
  const Model model = joined(with_body({.leg = 0.2}), with_clip({.unit = 100}));
  const auto place = [&](double seconds, const char* joint) {
    return place_in(model, "Go", seconds, joint);
  };
  CHECK(place(0, "Foot").y == about(0, 1e-5));
  CHECK(distance(place(1, "Knee"), place(1, "Foot")) == about(0.2, 1e-5));
  CHECK(place(1, "Hips").z == about(0.5 / 0.9, 1e-5));
}

TEST_CASE("joints with no names, or all with one, are known by their places in the tree") {
  const Puppet nameless{.is_nameless = true};
  CHECK(error_of(joined(with_body(nameless), with_clip({.is_nameless = true, .unit = 100})), {}) <
        1e-4);

  GltfSketch hero = with_body({});
  GltfSketch clip = with_clip({});
  for (int node = 1; node <= 9; ++node) {
    hero.json["nodes"][node]["name"] = clip.json["nodes"][node]["name"] = "Bone";
  }
  clip.json["nodes"][1]["children"] = {7, 2};
  clip.json["nodes"][2]["children"] = {4, 3};
  CHECK(error_of(joined(hero, clip), {}) < 1e-4);
}

TEST_CASE(
    "a bone keeps a name that a mesh or an armature has too, and answers without its prefix") {
  const auto height_of = [](const Puppet& puppet, const char* joint) {
    return Figure(with_body(puppet).load(), {}).grip(joint).origin.y;
  };
  CHECK(height_of({.body = "Head"}, "Head") == about(1.5, 1e-5));
  CHECK(height_of({.body = "Head"}, "Head#2") == about(1.5, 1e-5));
  CHECK(height_of({.body = "head"}, "head") == about(1.5, 1e-5));
  CHECK(height_of({.armature = "Hips"}, "Hips") == about(0.9, 1e-5));
  CHECK(height_of({.prefix = "mixamorig:", .body = "Head"}, "Head") == about(1.5, 1e-5));

  GltfSketch twins = with_body({});
  twins.json["nodes"][3]["name"] = "left:Tip";
  twins.json["nodes"][6]["name"] = "right:Tip";
  CHECK_FALSE(twins.load().find_joint("tip").has_value());
}

TEST_CASE("clips of one name are told apart by their files") {
  GltfSketch idle = with_clip({.has_body = true});
  idle.json["animations"][0]["name"] = "Armature|mixamo.com|Layer0";
  std::map<std::string, std::string> files;
  idle.write("idle", files);
  idle.write("run", files);
  const Model model = idle.load(files, {"idle.gltf", "run.gltf"});
  CHECK(model.clips[0].name != model.clips[1].name);
  CHECK(model.find_clip("idle") == model.clips.data());
  CHECK(model.find_clip("run") == &model.clips[1]);
}

TEST_CASE("a mesh from another file follows the character's bones, in its units") {
  GltfSketch cape = with_body({.unit = 100, .world_unit = 100, .axes = Transform().turned_y(1)});
  cape.primitive()["indices"] = cape.numbers("SCALAR", std::vector<std::uint16_t>{12, 13, 14});
  const Model model = joined(with_clip({.has_body = true}), cape);
  const std::vector<Vec3> skin = skin_at(model, Figure(model, {}).play("Go", 1).pose());
  REQUIRE(skin.size() == 30);
  CHECK(distance(skin[28], skin[13]) < 1e-4);
}

TEST_CASE("two meshes that only share a name are both kept, each in its place") {
  GltfSketch hat = plank();
  hat.json["nodes"] = {
      {{"name", GENERATE("plank", "hips")}, {"mesh", 0}, {"translation", {0, 5, 0}}}};
  hat.json.erase("skins");
  hat.json.erase("animations");
  const Model model = joined(plank(), hat);
  CHECK(model.meshes.size() == 2);
  CHECK(model.height == about(7, 1e-6));
}

TEST_CASE("a clip's shapes are matched by name with those of the character's mesh") {
  const auto shaped = [](const std::vector<std::string>& names) {
    GltfSketch sketch = plank();
    sketch.json["meshes"][0]["extras"]["targetNames"] = names;
    for (const std::string& name : names) {
      const float up = name == "Tall" ? 1 : 0;
      sketch.primitive()["targets"].push_back(
          {{"POSITION", sketch.numbers("VEC3", {0, 0, 0, 0, 0, 0, 0, up, 0, 0, up, 0})}});
    }
    return sketch;
  };
  const GltfSketch clip = shaped({"Tall", "Smile"}).clip("grow", 3, "weights", {0}, {1, 0});
  const Model model = joined(shaped({"Blink", "Tall"}), clip);
  CHECK(model.box_in(Figure(model, {}).play("grow", 0).pose()).most.y == 3);
  CHECK_THROWS_WITH(joined(plank(), clip), contains(R"(b.gltf: its clips use the shape "Tall")"));
}

TEST_CASE("a file that does not fit the character is refused with the cause") {
  const GltfSketch hero = with_body({});
  const auto renamed = [](GltfSketch sketch, std::initializer_list<int> nodes) {
    for (const int node : nodes) {
      sketch.json["nodes"][node]["name"] = "b" + std::to_string(node);
    }
    return sketch;
  };
  CHECK_THROWS_WITH(joined(hero, with_clip({.has_body = true, .prefix = "Bip01 "})),
                    contains("b.gltf: its clips move no joint of the character"));
  CHECK_THROWS_WITH(
      joined(hero, with_body({.prefix = "Bip01 "})),
      contains(R"(its skin uses no joint of the character, which has none called "Bip01 Hips")"));
  CHECK_THROWS_WITH(joined(hero, renamed(with_clip({}), {2, 3, 4, 5, 6, 7, 8, 9})),
                    contains("they share 1 of its 5 bones"));
  CHECK_THROWS_WITH(joined(hero, renamed(with_clip({}), {4})),
                    contains(R"(its clips move "b4" where the character has "Arm")"));
  CHECK_THROWS_WITH(joined(hero, with_clip({.axes = Transform().turned_z(pi / 2), .droop = 0.8})),
                    contains("it rests in another pose, and the axes of"));
  CHECK_THROWS_WITH(
      joined(hero, with_clip({.has_skin = false, .prefix = "Bip01 "})),
      contains(R"(its clips move no joint of the character, which has none called "Bip01 Hips")"));

  GltfSketch stranger = with_clip({.has_body = true, .body = "Other"});
  stranger.primitive()["indices"] =
      stranger.numbers("SCALAR", std::vector<std::uint16_t>{0, 6, 24});
  CHECK_THROWS_WITH(joined(hero, stranger),
                    contains(R"(it has a body, "Other", that is not the character's)"));

  GltfSketch rehung = with_clip({});
  rehung.json["nodes"][1]["children"] = {2, 4, 7};
  rehung.json["nodes"][2]["children"] = {3};
  CHECK_THROWS_WITH(joined(hero, rehung),
                    contains(R"("Arm" hangs from "Hips", and the character's from "Spine")"));
}

}  // namespace playproof
