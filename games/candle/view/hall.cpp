#include "view/hall.hpp"

#include "sim/corridor.hpp"
#include "view/palette.hpp"

namespace candle {
namespace {

// In metres.
constexpr double half_width = 1.2;
constexpr double ceiling_height = 2.6;
constexpr double door_height = 2.1;
constexpr double nearest_z = 0.35;
constexpr double farthest_z = 26;
constexpr double lattice_pitch = 0.2;
constexpr double lattice_bar = 0.022;
constexpr double lattice_until_z = 8;
constexpr double frame_bar = 0.06;
constexpr double post_depth = 0.05;
constexpr double beam_depth = 0.14;
constexpr double door_gap = 0.08;
constexpr double joint_pitch = 0.9;
constexpr double joint_width = 0.014;
constexpr int floor_lines = 7;

constexpr double rattle_size = 0.004;
constexpr double rattle_hz = 17;
constexpr int streak_count = 18;

struct Range {
  double from;
  double to;
};

constexpr Range whole_length{nearest_z, farthest_z};

/// A flat surface that runs the length of the corridor; (x, y) is its point nearest to the eye.
/// One gradient lights all of it, since a place on it shows how far ahead it is.
pp::Paint lit_along(const Moment& moment, double x, double y, pp::Color base) {
  constexpr std::array distances{26.0, 14.0, 10.0, 8.0, 6.5, 5.4, 4.5, 3.8,
                                 3.2,  2.7,  2.3,  1.9, 1.5, 1.2, 0.9, 0.6};
  std::vector<pp::Stop> stops;
  stops.reserve(distances.size());
  for (const double z : distances) {
    stops.push_back({distances.back() / z, shaded(base, moment.brightness(z))});
  }
  return pp::Paint::linear(moment.project(0, 1.5, 1), moment.project(x, y, distances.back()),
                           std::move(stops));
}

/// Adds the strip between two lines that run along the corridor, each given by its x and y.
void add_strip(pp::Path& path, const Moment& moment, Vec2 one, Vec2 other, Range z) {
  const double near = std::max(z.from, nearest_z);
  const double far = std::min(z.to, farthest_z);
  if (near < far) {
    path.polygon(std::array{moment.project(one.x, one.y, near), moment.project(one.x, one.y, far),
                            moment.project(other.x, other.y, far),
                            moment.project(other.x, other.y, near)});
  }
}

void draw_strip(pp::DrawList& list, const Moment& moment, Vec2 one, Vec2 other, Range z,
                const pp::Paint& paint) {
  pp::Path path;
  add_strip(path, moment, one, other, z);
  list.fill(path, paint);
}

/// A rectangle that faces the eye.
void draw_face(pp::DrawList& list, const Moment& moment, Vec2 one, Vec2 other, double z,
               pp::Color base) {
  if (z >= nearest_z && z <= farthest_z) {
    list.fill_rect(
        pp::Rect::between(moment.project(one.x, one.y, z), moment.project(other.x, other.y, z)),
        shaded(base, moment.brightness(z)));
  }
}

/// Calls `draw(z)`, far to near, for each repeat of something that stands at `offset`.
template <class Draw>
void for_each_repeat(const Moment& moment, double offset, double pitch, Draw draw) {
  const double first = std::fmod(offset - moment.state.distance, pitch);
  for (int i = static_cast<int>(farthest_z / pitch) + 1; i >= -1; --i) {
    draw(first + i * pitch);
  }
}

void draw_floor(pp::DrawList& list, const Moment& moment) {
  const auto item = list.label("floor");
  draw_strip(list, moment, {-half_width, 0}, {half_width, 0}, whole_length,
             lit_along(moment, 0, 0, moment.tuning.wood));
  const pp::Paint seam = lit_along(moment, 0, 0, shaded(moment.tuning.wood, 0.5));
  for (int line = 1; line <= floor_lines; ++line) {
    const double x = pp::lerp(-half_width, half_width, line / (floor_lines + 1.0));
    draw_strip(list, moment, {x - joint_width / 2, 0}, {x + joint_width / 2, 0}, whole_length,
               seam);
  }
  for_each_repeat(moment, 0, joint_pitch, [&](double z) {
    draw_strip(list, moment, {-half_width, 0}, {half_width, 0}, {z, z + 2 * joint_width}, seam);
  });
}

void draw_beams(pp::DrawList& list, const Moment& moment) {
  const auto item = list.label("beams");
  constexpr double underside = ceiling_height - beam_depth;
  for_each_repeat(moment, 0, bay_length, [&](double z) {
    draw_strip(list, moment, {-half_width, underside}, {half_width, underside},
               {z, z + post_length}, shaded(moment.tuning.wood, moment.brightness(z)));
    draw_face(list, moment, {-half_width, ceiling_height}, {half_width, underside}, z,
              shaded(moment.tuning.wood, 0.62));
  });
}

class Wall {
 public:
  Wall(pp::DrawList& list, const Moment& moment, Side side)
      : list_(list),
        moment_(moment),
        side_(side),
        x_(sign_of(side) * half_width),
        shade_(side == moment.hand_side ? 1 - 0.5 * moment.state.shield : 1) {}

  void draw() {
    const auto item = list_.label(side_ == Side::left ? "wall.left" : "wall.right");
    panel({0, ceiling_height}, whole_length, lit(moment_.tuning.plaster));
    panel({door_height, door_height + frame_bar}, whole_length, wood_);
    panel({0, frame_bar}, whole_length, wood_);
    for_each_repeat(moment_, wall_offset(side_), bay_length, [this](double z) {
      if (is_gust_door(z + post_length)) {
        draw_gust_door(z + post_length);
      } else {
        draw_door({z + post_length, z + post_length + door_length}, hanji_);
      }
      draw_post(z);
    });
  }

 private:
  pp::Paint lit(pp::Color base) const { return lit_along(moment_, x_, 1.5, shaded(base, shade_)); }

  void panel(Range y, Range z, const pp::Paint& paint) {
    draw_strip(list_, moment_, {x_, y.from}, {x_, y.to}, z, paint);
  }

  void draw_post(double z) {
    const double inner = x_ - sign_of(side_) * post_depth;
    const pp::Color wood = shaded(moment_.tuning.wood, shade_);
    draw_strip(list_, moment_, {inner, 0}, {inner, ceiling_height}, {z, z + post_length},
               shaded(wood, moment_.brightness(z + post_length / 2)));
    draw_face(list_, moment_, {x_, 0}, {inner, ceiling_height}, z, shaded(wood, 0.7));
  }

  void draw_door(Range z, const pp::Paint& paper) {
    panel({frame_bar, door_height}, z, paper);
    const Range latticed{z.from, std::min(z.to, lattice_until_z)};
    for (int bar = 1; bar * lattice_pitch < door_height; ++bar) {
      const double y = bar * lattice_pitch;
      panel({y - lattice_bar / 2, y + lattice_bar / 2}, latticed, wood_);
      const double upright = z.from + bar * lattice_pitch;
      if (upright < latticed.to - frame_bar) {
        panel({0, door_height}, {upright - lattice_bar / 2, upright + lattice_bar / 2}, wood_);
      }
    }
    panel({0, door_height}, {z.to - frame_bar, z.to}, wood_);
  }

  bool is_gust_door(double z) const {
    const State& state = moment_.state;
    const auto uses_it = [&](const Gust& gust) {
      return gust.side == side_ && std::fabs(gust.door - state.distance - z) < bay_length / 2;
    };
    return !flame_is_out(state) && ((state.blowing && uses_it(state.gust)) ||
                                    (state.next_gust.told && uses_it(state.next_gust)));
  }

  void draw_gust_door(double z) {
    const auto item = list_.label("door.gust", {.may_hide = true});
    const double far = z + door_length;
    panel({0, door_height}, {z, far}, palette::black);
    const double rattle = pp::sin(pp::tau * rattle_hz * moment_.seconds);
    list_.translate({rattle * rattle_size * moment_.short_side, 0});
    draw_door({z, far - door_gap}, lit(mix(moment_.tuning.hanji, moment_.tuning.draft, 0.15)));
  }

  pp::DrawList& list_;
  const Moment& moment_;
  Side side_;
  double x_;
  double shade_;
  pp::Paint wood_ = lit(moment_.tuning.wood);
  pp::Paint hanji_ = lit(moment_.tuning.hanji);
};

/// The door may be behind by now, so its wind comes in from the edge of the window.
Vec2 gap_point(const Moment& moment, double height) {
  const Gust& gust = moment.state.gust;
  const double z = std::max(1.2, gust.door + door_length - door_gap / 2 - moment.state.distance);
  const Vec2 seen = moment.project(sign_of(gust.side) * half_width, height, z);
  const Vec2 size = moment.window.size();
  return {std::clamp(seen.x, 0.0, size.x), std::clamp(seen.y, 0.0, size.y)};
}

void draw_streak(pp::DrawList& list, const Moment& moment, pp::Rng& rng) {
  const double unit = moment.short_side;
  const Vec2 from = gap_point(moment, rng.between(0.5, 1.9));
  const Vec2 to = moment.flame_centre() + Vec2{0, rng.between(-0.06, 0.04) * unit};
  const Vec2 bend{pp::lerp(from.x, to.x, 0.55), pp::lerp(from.y, to.y, 0.85)};
  const auto along = [&](double share) {
    return lerp(lerp(from, bend, share), lerp(bend, to, share), share);
  };
  const double span = std::min(1.0, rng.between(0.08, 0.2) * unit / distance(from, to));
  const double phase = rng.next();
  const double head = std::fmod(phase + moment.seconds * rng.between(1.6, 2.4), 1) * (1 + span);
  const double tail = pp::clamp01(head - span);
  const double tip = pp::clamp01(head);
  list.stroke(pp::Path().spline(std::array{along(tail), along((tail + tip) / 2), along(tip)}),
              faded(moment.tuning.draft, 0.25), {.width = 0.003 * unit, .cap = pp::Cap::round});
}

}  // namespace

void draw_corridor(pp::DrawList& list, const Moment& moment) {
  draw_face(list, moment, {-half_width, ceiling_height}, {half_width, 0}, farthest_z,
            moment.tuning.wood);
  draw_floor(list, moment);
  {
    const auto item = list.label("ceiling");
    draw_strip(list, moment, {-half_width, ceiling_height}, {half_width, ceiling_height},
               whole_length, lit_along(moment, 0, ceiling_height, moment.tuning.wood));
  }
  Wall(list, moment, Side::left).draw();
  Wall(list, moment, Side::right).draw();
  draw_beams(list, moment);
}

void draw_draught(pp::DrawList& list, const Moment& moment) {
  const State& state = moment.state;
  const Gust& gust = state.blowing ? state.gust : state.next_gust;
  if (moment.window.width >= moment.window.height || !gust.told || flame_is_out(state)) {
    return;
  }
  const auto item = list.label("draught");
  const double rising =
      state.blowing ? 1 : pp::progress(moment.seconds, gust.start - moment.tuning.tell, gust.start);
  const double unit = moment.short_side;
  const double height = moment.window.height;
  list.translate({gust.side == Side::left ? 0.0 : moment.window.width, 0});
  list.scale(-sign_of(gust.side), 1);
  const pp::Color pale = faded(moment.tuning.draft, 0.35 + 0.2 * rising);
  const Vec2 middle{0, 0.52 * height};
  const Vec2 reach{(0.2 + 0.14 * rising) * unit, 0.36 * height};
  list.fill_rect({0, 0, reach.x, height},
                 pp::Paint::elliptical(middle, reach, {{0, pale}, {1, faded(pale, 0)}}));
  for (int wisp = -3; wisp <= 3; ++wisp) {
    const Vec2 root = middle + Vec2{0, 0.065 * height * wisp};
    const double length = reach.x * (0.85 - 0.06 * wisp * wisp);
    const double wave = 0.02 * unit * pp::sin(9 * moment.seconds + 2 * wisp);
    list.stroke(
        pp::Path().move_to(root).quad_to(root + Vec2{length / 2, wave}, root + Vec2{length, -wave}),
        pale, {.width = 0.006 * unit, .cap = pp::Cap::round});
  }
}

void draw_streaks(pp::DrawList& list, const Moment& moment) {
  if (!moment.state.blowing) {
    return;
  }
  const auto item = list.label("streaks");
  pp::Rng rng{moment.state.seed * 31 + moment.state.gust.number};
  for (int streak = 0; streak < streak_count; ++streak) {
    draw_streak(list, moment, rng);
  }
}

}  // namespace candle
