#pragma once

#include <cmath>
#include <string_view>

#include "playproof/checks.hpp"
#include "playproof/vec2.hpp"

namespace playproof {

/// The claims that make up one rule. It turns into the Problem of the first that is false.
///
///     return Claims().equal("the gold", after.gold, before.gold - price).hold(open, "the shop is
///     shut");
class Claims {
 public:
  static constexpr double rounding = 1e-9;

  Claims& hold(bool holds, std::string_view otherwise) {
    if (!holds && !problem_) [[unlikely]] {
      problem_.emplace(otherwise);
    }
    return *this;
  }

  Claims& within(std::string_view what, double is, double least, double most) {
    const bool holds = is >= least - rounding && is <= most + rounding;
    if (!holds && !problem_) [[unlikely]] {
      fail(what, is, least, most);
    }
    return *this;
  }

  /// For numbers, truths and enumerators.
  template <class Is, class Due>
  Claims& equal(std::string_view what, Is is, Due due) {
    return within(what, static_cast<double>(is), static_cast<double>(due),
                  static_cast<double>(due));
  }

  Claims& equal(std::string_view what, Vec2 is, Vec2 due) {
    if (!(std::fabs(is.x - due.x) + std::fabs(is.y - due.y) <= rounding) && !problem_)
        [[unlikely]] {
      fail(what, is, due);
    }
    return *this;
  }

  operator Problem() const { return problem_; }

 private:
  void fail(std::string_view what, double is, double least, double most);
  void fail(std::string_view what, Vec2 is, Vec2 due);

  Problem problem_;
};

}  // namespace playproof
