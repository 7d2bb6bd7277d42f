#include "platform/json.hpp"

namespace playproof {

std::string json_text(const Json& json, int indent) {
  // JSON allows a bare DEL, but what is printed may hold no control character.
  std::string text;
  for (const char c : json.dump(indent, ' ', false, Json::error_handler_t::replace)) {
    text += c == '\x7F' ? "\\u007f" : std::string_view(&c, 1);
  }
  return text;
}

std::string json_text_with(const Json& object, const std::string& name, const std::string& value) {
  std::string text = json_text(object);
  return text.insert(text.size() - 1, (object.empty() ? "" : ",") + json_text(name) + ":" + value);
}

Json text_or_null(const std::string& text) {
  return text.empty() ? Json() : Json(text);
}

}  // namespace playproof
