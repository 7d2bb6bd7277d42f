#include "view/washes.hpp"

#include "playproof/rng.hpp"

#include "view/brush.hpp"

namespace guardians {
namespace {

using pp::clamp01;
using pp::lerp;
using pp::progress;
using pp::smoothstep;
using pp::Texture;

constexpr int mottle_side = 256;
constexpr int range_width = 1024;
constexpr int range_height = 320;

double lattice_noise(int x, int y, int pitch) {
  const int cells = mottle_side / pitch;
  const auto corner = [&](int right, int down) {
    return scatter((x / pitch + right) % cells, (y / pitch + down) % cells, pitch);
  };
  const double across = smoothstep(static_cast<double>(x % pitch) / pitch);
  return lerp(lerp(corner(0, 0), corner(1, 0), across), lerp(corner(0, 1), corner(1, 1), across),
              smoothstep(static_cast<double>(y % pitch) / pitch));
}

std::vector<float> mottle_table() {
  std::vector<float> table;
  for (int y = 0; y < mottle_side; ++y) {
    for (int x = 0; x < mottle_side; ++x) {
      const double sum = 0.42 * lattice_noise(x, y, 32) + 0.28 * lattice_noise(x, y, 16) +
                         0.18 * lattice_noise(x, y, 8) + 0.12 * lattice_noise(x, y, 4);
      table.push_back(static_cast<float>(clamp01(0.5 + 1.7 * (sum - 0.5))));
    }
  }
  return table;
}

/// How wet ink settles on paper: from 0 to 1, in blots of 4 to 32 units, repeating every 256.
double mottle(double x, double y) {
  static const std::vector<float> table = mottle_table();
  constexpr double made_positive = 64 * mottle_side;
  x += made_positive;
  y += made_positive;
  const auto column = static_cast<unsigned>(x);
  const auto row = static_cast<unsigned>(y);
  const auto at = [&](unsigned right, unsigned down) {
    return table[(row + down) % mottle_side * mottle_side + (column + right) % mottle_side];
  };
  return lerp(lerp(at(0, 0), at(1, 0), x - column), lerp(at(0, 1), at(1, 1), x - column), y - row);
}

Color grey(double value, double alpha = 1) {
  const auto level = static_cast<float>(clamp01(value));
  return {level, level, level, static_cast<float>(clamp01(alpha))};
}

/// Ink laid on in coats, each of which dries with an edge of its own.
double in_coats(double ink_share, double coat) {
  const double coats = std::floor(ink_share / coat);
  return coat * (coats + progress(ink_share / coat - coats, 0.42, 0.58));
}

/// 1 at no distance, a quarter at `reach`.
double falloff(double distance, double reach) {
  const double spread = 1 + distance / reach;
  return 1 / (spread * spread);
}

struct Summit {
  int x = 0;
  double y = 0;
  double half_width = 0;
};

/// Where the mountain's outline lies, this far to the side of its summit.
double ridge_line(const Summit& summit, int aside) {
  const double out = std::abs(aside) / summit.half_width;
  const double x = summit.x + aside;
  const double crags = 46 * (mottle(x * 0.7, summit.y) - 0.5) * std::min(1.0, 0.3 + 2 * out);
  const double trees = 7 * progress(mottle(x * 9, summit.x), 0.5, 0.8) *
                       progress(mottle(x * 0.8, summit.x + 90), 0.5, 0.65);
  return summit.y + (range_height - summit.y) * 1.2 * out * out / (0.2 + out) + crags - trees;
}

/// A dark outline, and strokes that fan down from the summit and thin out into mist.
void paint_summit(const Summit& summit, std::vector<Color>& pixels) {
  const int reach = static_cast<int>(summit.half_width);
  for (int aside = -reach; aside <= reach; ++aside) {
    const int x = (summit.x + aside + range_width) % range_width;
    const double ridge = ridge_line(summit, aside);
    const double pressure = 1.5 + 9 * progress(mottle(x * 1.5, summit.y + 40), 0.3, 0.8);
    for (int y = std::max(1, static_cast<int>(ridge)); y < range_height; ++y) {
      const double depth = std::max(0.0, y - ridge);
      const double fan = mottle(summit.x + 260 * aside / (y - summit.y + 110), y * 0.35);

      const double wash = falloff(depth, 150) * (0.16 + 0.42 * progress(fan, 0.42, 0.7));
      const double darkness = in_coats(0.36 * falloff(depth, pressure) + 0.62 * wash, 0.075);
      Color& pixel = pixels[y * range_width + x];
      const double cover = clamp01(y - ridge);
      pixel = mix(pixel.a > 0 ? pixel : grey(1 - darkness, 0), grey(1 - darkness), cover);
    }
  }
}

Texture paint_range(std::uint32_t seed, int summits, double breadth) {
  pp::Rng rng{seed};
  std::vector<Color> pixels(std::size_t{range_width} * range_height, grey(0.5, 0));
  for (const double highest : {22.0, 105.0}) {
    for (int i = 0; i < summits; ++i) {
      paint_summit({.x = static_cast<int>((i + rng.between(0, 0.9)) * range_width / summits),
                    .y = highest + rng.between(0, 95),
                    .half_width = breadth * rng.between(0.75, 1.3)},
                   pixels);
    }
  }
  return Texture::painted(range_width, range_height, [&](int x, int y) {
    const double lifted = y + 70 * mottle(x * 0.25, y * 0.6);
    return faded(pixels[y * range_width + x], in_coats(progress(lifted, range_height, 200), 0.25));
  });
}

}  // namespace

const Texture& far_range_wash() {
  static const Texture texture = paint_range(11, 7, 135);
  return texture;
}

const Texture& near_range_wash() {
  static const Texture texture = paint_range(29, 4, 190);
  return texture;
}

const Texture& mist_wash() {
  static const Texture texture = Texture::painted(512, 64, [](int x, int y) {
    const double body = 1 - std::abs(y - 31.5) / 31.5;
    return grey(1, in_coats(clamp01(body * 2.1 * mottle(x * 0.5, y * 2.5) - 0.25), 0.25));
  });
  return texture;
}

const Texture& moon_wash() {
  static const Texture texture = Texture::painted(160, 160, [](int x, int y) {
    const double out = length(Vec2{x - 79.5, y - 79.5}) + 3 * mottle(x * 3.0, y * 3.0);
    const double seas = progress(mottle(x * 0.8 + 30, y * 0.8), 0.48, 0.72);
    return grey(1 - 0.1 * seas, (79 - out) / 1.5);
  });
  return texture;
}

const Texture& rock_wash() {
  static const Texture texture = Texture::painted(384, 384, [](int column, int row) {
    const double x = column * (mottle_side / 384.0);
    const double y = row * (mottle_side / 384.0);
    const double bedding = cycle((y + x / 3) * 9 / mottle_side + 1.7 * mottle(x, y));
    const double lip = progress(bedding, 0, 0.05);
    const double bristles = mottle(4 * x + y, y);
    const double shade = lip * falloff(bedding, 0.9) * progress(mottle(x + 99, y + 50), 0.42, 0.72);
    return grey(0.9 - in_coats(0.62 * shade * (0.55 + 0.8 * bristles), 0.15));
  });
  return texture;
}

const Texture& pigment_wash() {
  static const Texture texture = Texture::painted(128, 128, [](int x, int y) {
    const double hairs = mottle(2.0 * (x + y), 14.0 * y - 6.0 * x);
    return grey(1.06 - in_coats(0.34 * mottle(2.0 * x, 2.0 * y), 0.09) -
                0.3 * progress(hairs, 0.55, 0.85));
  });
  return texture;
}

const Texture& paper_wash() {
  static const Texture texture = Texture::painted(256, 256, [](int x, int y) {
    const double fibres =
        std::max(mottle(2.0 * x + 7.0 * y, 3.0 * y - x), mottle(9.0 * x, 2.0 * y + x));
    return grey(1, progress(fibres, 0.84, 0.95));
  });
  return texture;
}

const Texture& bleed_wash() {
  static const Texture texture = Texture::painted(256, 48, [](int x, int y) {
    const double reach = 12 + 46 * mottle(x * 2.0, y * 0.6) * mottle(x * 7.0, 80 + y * 0.5);
    return grey(
        1, in_coats(clamp01(1.15 - y / reach), 1.0 / 3) * progress(y, 47, 38) * progress(y, 0, 1));
  });
  return texture;
}

const Texture& swash_wash() {
  static const Texture texture = Texture::painted(384, 64, [](int x, int y) {
    const double bristle = mottle(x * 0.12, y * 7.0);
    const double side = 30 - std::abs(y - 31.5) - 7 * mottle(x * 0.6, y < 32 ? 10 : 90);
    const double landing = x - 14 * bristle - (y - 28) * (y - 28) / 70.0;
    const double dry = (383 - x) / 9.0 - 9 * bristle;
    return grey(1, std::min({side, landing, dry, 0.88 + 0.2 * bristle}));
  });
  return texture;
}

const Texture& glow_wash() {
  static const Texture texture = Texture::painted(64, 64, [](int x, int y) {
    const double near = clamp01(1 - length(Vec2{x - 31.5, y - 31.5}) / 31);
    return grey(1, near * smoothstep(near));
  });
  return texture;
}

}  // namespace guardians
