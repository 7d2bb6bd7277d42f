// What a game's page in a browser says of it.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace playproof {

struct PageWords {
  /// How the names in a single file's CONFIG are spelt.
  enum class Spelling : std::uint8_t { snake_case, camel_case, capitals };

  std::string_view korean_title;
  /// One line for the front page.
  std::string_view about;
  std::string_view korean_about;
  Spelling config = Spelling::snake_case;
};

/// A figure that the game's design promises, as its present tunables give it.
struct AcceptanceFigure {
  std::string name;
  double value = 0;
  double expected = 0;
  double tolerance = 0;

  bool holds() const { return value >= expected - tolerance && value <= expected + tolerance; }
};

}  // namespace playproof
