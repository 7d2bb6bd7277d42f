#pragma once

#include <cfenv>

namespace playproof::detail {

/// Puts back the rounding mode and the handling of tiny numbers. Drawing and sound code often
/// changes them, and the simulation must not feel that.
class FloatGuard {
 public:
  FloatGuard() { std::fegetenv(&before_); }
  FloatGuard(const FloatGuard&) = delete;
  FloatGuard& operator=(const FloatGuard&) = delete;
  ~FloatGuard() { std::fesetenv(&before_); }

 private:
  std::fenv_t before_{};
};

}  // namespace playproof::detail
