#include "playproof/math.hpp"

#include <array>
#include <cmath>
#include <limits>

// Each function reduces its argument to a small range and sums a Taylor series there, using only
// the operations that IEEE 754 rounds exactly.
namespace playproof {
namespace {

constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();
constexpr double infinity = std::numeric_limits<double>::infinity();

// Each constant is split so that its first part times a 20-bit integer is exact.
constexpr double half_pi_head = 0x1.921fb544p+0;
constexpr double half_pi_tail = 0x1.0b4611a626331p-34;
constexpr double ln2_head = 0x1.62e42feep-1;
constexpr double ln2_tail = 0x1.a39ef35793c76p-33;

/// 1/first!, 1/(first + stride)!, 1/(first + 2 stride)!, …
template <std::size_t Terms>
constexpr std::array<double, Terms> inverse_factorials(int first, int stride) {
  std::array<double, Terms> terms{};
  double factorial = 1;
  int reached = 0;
  for (std::size_t i = 0; i < Terms; ++i) {
    while (reached < first + stride * static_cast<int>(i)) {
      factorial *= ++reached;
    }
    terms[i] = 1 / factorial;
  }
  return terms;
}

/// 1, 1/3, 1/5, …
constexpr std::array<double, 13> inverse_odds = [] {
  std::array<double, 13> terms{};
  for (std::size_t i = 0; i < terms.size(); ++i) {
    terms[i] = 1 / static_cast<double>(2 * i + 1);
  }
  return terms;
}();

constexpr auto sine_terms = inverse_factorials<9>(1, 2);
constexpr auto cosine_terms = inverse_factorials<9>(0, 2);
constexpr auto exp_terms = inverse_factorials<15>(0, 1);

template <std::size_t Terms>
double polynomial(const std::array<double, Terms>& terms, double x) {
  double sum = 0;
  for (std::size_t i = Terms; i-- > 0;) {
    sum = sum * x + terms[i];
  }
  return sum;
}

double shifted_sine(double angle, int quarter_turns) {
  if (!std::isfinite(angle)) {
    return not_a_number;
  }
  if (std::fabs(angle) > 0x1p30) {
    angle = std::fmod(angle, tau);
  }
  const double quarters = std::floor(angle * (2 / pi) + 0.5);
  const double rest = (angle - quarters * half_pi_head) - quarters * half_pi_tail;
  const int quadrant = (static_cast<int>(quarters) + quarter_turns) & 3;
  const double value = quadrant % 2 == 0 ? rest * polynomial(sine_terms, -rest * rest)
                                         : polynomial(cosine_terms, -rest * rest);
  return quadrant < 2 ? value : -value;
}

/// For a slope in [0, 1]. Halving the angle twice makes the series short.
double shallow_atan(double slope) {
  const double half = slope / (1 + std::sqrt(1 + slope * slope));
  const double quarter = half / (1 + std::sqrt(1 + half * half));
  return 4 * quarter * polynomial(inverse_odds, -quarter * quarter);
}

}  // namespace

double sin(double radians) {
  return shifted_sine(radians, 0);
}

double cos(double radians) {
  return shifted_sine(radians, 1);
}

double atan2(double y, double x) {
  const double across = std::fabs(x);
  const double up = std::fabs(y);
  if (across == 0 && up == 0) {
    return 0;
  }
  const double acute =
      up <= across ? shallow_atan(up / across) : pi / 2 - shallow_atan(across / up);
  const double angle = x < 0 ? pi - acute : acute;
  return y < 0 ? -angle : angle;
}

double exp(double x) {
  if (std::isnan(x)) {
    return x;
  }
  if (std::fabs(x) > 746) {
    return x > 0 ? infinity : 0;
  }
  const double doublings = std::floor(x / std::numbers::ln2 + 0.5);
  const double rest = (x - doublings * ln2_head) - doublings * ln2_tail;
  return std::ldexp(polynomial(exp_terms, rest), static_cast<int>(doublings));
}

double log(double x) {
  if (x == 0 || x == infinity) {
    return x == 0 ? -infinity : infinity;
  }
  if (x < 0 || std::isnan(x)) {
    return not_a_number;
  }
  int doublings = 0;
  double mantissa = std::frexp(x, &doublings);
  if (mantissa < std::numbers::sqrt2 / 2) {
    mantissa *= 2;
    --doublings;
  }
  const double ratio = (mantissa - 1) / (mantissa + 1);
  const double rest = 2 * ratio * polynomial(inverse_odds, ratio * ratio);
  return doublings * ln2_head + (rest + doublings * ln2_tail);
}

double pow(double base, double exponent) {
  return exponent == 0 ? 1 : exp(exponent * log(base));
}

}  // namespace playproof
