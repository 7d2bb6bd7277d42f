#pragma once

#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

namespace playproof {

/// A place in a file. Lines and columns count from 1; 0 means "not known".
struct Place {
  std::string file;
  int line = 0;
  int column = 0;
};

/// "file:line:column", with the unknown parts left out.
std::string to_string(const Place& place);

/// What a person typed or stored cannot be used. Commands print it and exit with status 2.
class BadInput : public std::runtime_error {
 public:
  explicit BadInput(const std::string& cause) : std::runtime_error(cause) {}
  BadInput(const Place& place, const std::string& cause)
      : std::runtime_error(to_string(place) + ": " + cause) {}
};

/// This machine lacks something, such as GL or a font. Commands print it and exit with status 3.
class MachineLacks : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// `unknown key "spcae"; did you mean "space"?`, where `what` is "key".
std::string unknown_name(std::string_view what, std::string_view name,
                         std::span<const std::string> known);

}  // namespace playproof
