#include "playproof/error.hpp"

#include "harness/support/program.hpp"
#include "image/image.hpp"
#include "testing/catch.hpp"

namespace playproof {
namespace {

Image noise(int width, int height) {
  Image image(width, height);
  std::ranges::generate(image.rgba, [next = 1U]() mutable {
    return static_cast<std::uint8_t>((next = next * 1664525U + 1013904223U) >> 24U);
  });
  return image;
}

TEST_CASE("a written PNG reads back the same") {
  Image image = noise(GENERATE(1, 4, 37), 11);
  CHECK(decode_png(encode_png(image), "noise") == image);
  // An opaque image is stored with three channels.
  for (std::size_t alpha = 3; alpha < image.rgba.size(); alpha += Image::channels) {
    image.rgba[alpha] = 255;
  }
  CHECK(decode_png(encode_png(image), "opaque noise") == image);
}

TEST_CASE("diff exits 0 for the same picture and 1 for another, and draws the difference") {
  const ScratchProject project;
  Image other = noise(30, 20);
  write_png(other, project / "a.png");
  other.pixel(5, 6)[3] ^= 0x80U;
  write_png(other, project / "b.png");
  write_png(noise(20, 30), project / "c.png");
  CHECK(project.run({"diff", "a.png", "a.png"}).status == 0);
  const SubprocessResult result = project.run({"diff", "a.png", "b.png", "--out", "heat.png"});
  CHECK(result.status == 1);
  CHECK_THAT(result.out, contains("1 pixel differs") && contains("(5, 6)"));
  CHECK(read_png(project / "heat.png").width == 30);
  CHECK_THAT(project.run({"diff", "a.png", "c.png"}).out, contains("30x20 and 20x30"));
  CHECK(project.run({"diff", "a.png", "b.png", "--out", "a.png"}).status == 2);
}

TEST_CASE("diff refuses what is not a whole PNG, by name, with status 2") {
  const std::string good = encode_png(noise(30, 20));
  std::string flipped = good;
  flipped[good.size() / 2] ^= 4;
  const auto [bytes, cause] = GENERATE_COPY(table<std::string, std::string>({
      {good.substr(0, good.size() - 20), "truncated"},
      {flipped, "checksum"},
      {"\xFF\xD8\xFF\xE0 and so on", "JPEG"},
      {"version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n", "Git LFS pointer"},
      {"", "empty"},
  }));
  const ScratchProject project;
  project.write("good.png", good);
  project.write("bad.png", bytes);
  const SubprocessResult result = project.run({"diff", "good.png", "bad.png"});
  CHECK(result.status == 2);
  CHECK_THAT(result.err, contains("bad.png: ") && contains(cause));
}

TEST_CASE("no flipped bit in a PNG goes unnoticed") {
  const std::string good = encode_png(noise(6, 5));
  for (std::size_t i = 0; i < good.size(); ++i) {
    std::string flipped = good;
    flipped[i] = static_cast<char>(flipped[i] ^ (1 << (i % 8)));
    CHECK_THROWS_AS(decode_png(flipped, "flipped"), BadInput);
  }
}

}  // namespace
}  // namespace playproof
