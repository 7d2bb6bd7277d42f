#pragma once

#include <algorithm>
#include <numbers>

// Maths that gives the same bits with every compiler and C library. libm promises that only for
// sqrt, floor, ceil, trunc, round, lround, fabs, fmod, fmin and fmax; take the rest from here.
namespace playproof {

inline constexpr double pi = std::numbers::pi;
inline constexpr double tau = 2 * pi;

/// Within 1e-15 of the true value for |radians| up to a million.
double sin(double radians);
double cos(double radians);
/// The angle of (x, y), in [-pi, pi]; 0 at the origin.
double atan2(double y, double x);
double exp(double x);
double log(double x);
/// For a base that is not negative.
double pow(double base, double exponent);

constexpr double radians(double degrees) {
  return degrees * (pi / 180);
}

constexpr double degrees(double radians) {
  return radians * (180 / pi);
}

constexpr double lerp(double from, double to, double share) {
  return from + (to - from) * share;
}

constexpr double clamp01(double value) {
  return std::clamp(value, 0.0, 1.0);
}

/// How far `value` has come from `from` to `to`: 0 before, 1 after.
constexpr double progress(double value, double from, double to) {
  return clamp01((value - from) / (to - from));
}

/// `value` moved by at most `step` toward `target`.
constexpr double approach(double value, double target, double step) {
  return value < target ? std::min(target, value + step) : std::max(target, value - step);
}

constexpr double smoothstep(double t) {
  return t * t * (3 - 2 * t);
}

constexpr double ease_out_cubic(double t) {
  const double rest = 1 - t;
  return 1 - rest * rest * rest;
}

constexpr double ease_in_out_cubic(double t) {
  const double rest = 2 - 2 * t;
  return t < 0.5 ? 4 * t * t * t : 1 - rest * rest * rest / 2;
}

/// Overshoots by a tenth, then settles.
constexpr double ease_out_back(double t) {
  constexpr double overshoot = 1.70158;
  const double past = t - 1;
  return 1 + (overshoot + 1) * past * past * past + overshoot * past * past;
}

}  // namespace playproof
