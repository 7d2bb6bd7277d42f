#include "playproof/error.hpp"

#include "harness/render/canvas.hpp"

namespace playproof {

TEST_CASE("depth decides within a scene, whatever the order") {
  DrawList list = canvas();
  list.begin_scene({});
  list.mesh(glowing_cube(red), Transform::at({0, 0, 1}));
  list.stroke_circle({4, 4}, 2, faded(white, 0.5), 1);
  list.mesh(glowing_cube(green), Transform::at({0, 0, -1}).scaled(2));
  CHECK(at(drawn(list), 32, 32) == is_red);
  list.begin_scene({});
  list.mesh(glowing_cube(blue), Transform::at({0, 0, -9}).stretched({-1, 1, 1}));
  CHECK(at(drawn(list), 32, 32) == is_blue);
}

TEST_CASE("a mesh is drawn where the camera projects it, also under the debug camera") {
  DrawList list = canvas(SpaceCamera{{6, 3, 0}, {0, 0, 0}});
  list.begin_scene({});
  list.mesh(glowing_cube(red), Transform::at({0, 0, 2}).scaled(0.4));
  const Vec2 seen = *list.project({0, 0, 2});
  CHECK(seen.x < 12);
  CHECK(at(drawn(list), static_cast<int>(seen.x), static_cast<int>(seen.y)) == is_red);
}

TEST_CASE("point lights fade with distance, and the pool keeps those that matter") {
  DrawList list = canvas();
  list.begin_scene({}, {.sky = {}, .ground = {}, .sun = {}});
  list.mesh(Mesh().box({}, {9, 9, 0.1}, white), {});
  for (std::size_t i = 0; i < most_point_lights; ++i) {
    list.light({.position = {50, 0, 1}, .color = green, .range = 2});
  }
  list.light({.position = {0, 0, 0.5}, .color = red, .range = 2});
  const Image image = drawn(list);
  CHECK(at(image, 32, 32)[0] > 200);
  CHECK(at(image, 48, 32)[0] == about(50, 30));
  CHECK(at(image, 1, 1) == is_black);
}

TEST_CASE("a decal lies on the floor, under what stands there") {
  DrawList list = canvas();
  list.begin_scene({.eye = {0, 8, 0}});
  list.mesh(glowing_cube(blue), Transform::at({0, -5, 0}).scaled(10));
  list.mesh(glowing_cube(green), Transform::at({0, 0.5, 0}));
  const auto floor = list.on_floor();
  list.fill_circle({}, 2, red);
  const Image image = drawn(list);
  CHECK(at(image, 32, 32) == is_green);
  CHECK(at(image, 46, 32) == is_red);
  CHECK(at(image, 60, 32) == is_blue);
}

TEST_CASE("a game's shader colours its mesh, and a broken one is named") {
  const auto shaded_by = [](std::string_view source) {
    DrawList list = canvas();
    list.begin_scene({});
    list.mesh(glowing_cube(red), {}, {.shader = {"mine", source}, .values = {0, 1, 0, 1}});
    return drawn(list);
  };
  CHECK_THROWS_WITH(shaded_by("vec4 surface("), contains("the shader \"mine\" does not compile"));
  CHECK(at(shaded_by("vec4 surface(vec4 c, vec3 p, vec3 n, vec4 v) { return v; }"), 32, 32) ==
        is_green);
}

TEST_CASE("a rig's joints follow their parents, and an item knows its pose") {
  const Rig arm = Rig()
                      .joint("shoulder", "", {})
                      .joint("hand", "shoulder", Transform::at({1, 0, 0}), glowing_cube(red));
  const Clip raise{.tracks = {{"shoulder", {{0, {}}, {1, {0, 0, pi}}}}}};
  DrawList list = canvas();
  list.begin_scene({});
  const auto item = list.label("arm");
  list.rig(arm, arm.sample(raise, 0.5), {});
  CHECK(distance(list.pose_of("arm")->origin, Vec3{0, 1, 0}) < 1e-9);
  CHECK(at(drawn(list), 32, 15) == is_red);
  CHECK_THROWS_WITH(arm.index_of("hnad"), contains("did you mean \"hand\""));
}

}  // namespace playproof
