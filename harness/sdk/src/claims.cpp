#include "playproof/claims.hpp"

#include <fmt/core.h>

namespace playproof {

void Claims::fail(std::string_view what, double is, double least, double most) {
  problem_ = least == most ? fmt::format("{} is {:.9g}, and should be {:.9g}", what, is, least)
                           : fmt::format("{} is {:.9g}, and should be from {:.9g} to {:.9g}", what,
                                         is, least, most);
}

void Claims::fail(std::string_view what, Vec2 is, Vec2 due) {
  problem_ = fmt::format("{} is ({:.9g}, {:.9g}), and should be ({:.9g}, {:.9g})", what, is.x, is.y,
                         due.x, due.y);
}

}  // namespace playproof
