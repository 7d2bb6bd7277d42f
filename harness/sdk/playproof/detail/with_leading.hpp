#pragma once

#include <functional>
#include <utility>

namespace playproof::detail {

/// `function` with its first arguments bound by reference. Unlike `std::bind_front` with
/// `std::ref`, it gives a lambda whose parameters are `auto&` the objects themselves.
template <class Function, class... Leading>
auto with_leading(Function function, Leading&... leading) {
  return [function, &leading...](auto&&... rest) mutable -> decltype(auto) {
    return std::invoke(function, leading..., std::forward<decltype(rest)>(rest)...);
  };
}

}  // namespace playproof::detail
