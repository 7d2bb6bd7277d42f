#pragma once

#include <string>

#include <nlohmann/json.hpp>

namespace playproof {

/// Members keep the order in which they were added.
using Json = nlohmann::ordered_json;

/// One line, unless there is an `indent`. Bytes that are not UTF-8 become U+FFFD.
std::string json_text(const Json& json, int indent = -1);

/// An object with one more member, whose value is JSON already and is kept to the letter.
std::string json_text_with(const Json& object, const std::string& name, const std::string& value);

/// Null for empty text.
Json text_or_null(const std::string& text);

}  // namespace playproof
