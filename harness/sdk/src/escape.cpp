#include "playproof/detail/escape.hpp"

#include <fmt/core.h>

namespace playproof {
namespace {

constexpr std::string_view replacement = "\uFFFD";

/// The length of the well-formed character that `text` begins with, or 0.
std::size_t character_length(std::string_view text) {
  const auto byte = [&](std::size_t i) -> unsigned {
    return i < text.size() ? static_cast<unsigned char>(text[i]) : 0;
  };
  const unsigned lead = byte(0);
  if (lead < 0x80) {
    return 1;
  }
  if (lead < 0xC2 || lead > 0xF4) {
    return 0;
  }
  const std::size_t length = 2 + (lead >= 0xE0 ? 1 : 0) + (lead >= 0xF0 ? 1 : 0);
  unsigned code = lead & (0x7FU >> length);
  for (std::size_t i = 1; i < length; ++i) {
    if ((byte(i) & 0xC0U) != 0x80) {
      return 0;
    }
    code = code << 6U | (byte(i) & 0x3FU);
  }
  const bool overlong = (length == 3 && code < 0x800) || (length == 4 && code < 0x10000);
  const bool surrogate = code >= 0xD800 && code <= 0xDFFF;
  const bool not_for_xml = code == 0xFFFE || code == 0xFFFF;
  return overlong || surrogate || not_for_xml || code > 0x10FFFF ? 0 : length;
}

bool is_control(char c) {
  return static_cast<unsigned char>(c) < 0x20 || c == 0x7F;
}

}  // namespace

std::string valid_utf8(std::string_view text) {
  std::string valid;
  valid.reserve(text.size());
  while (!text.empty()) {
    const std::size_t length = character_length(text);
    valid += length == 0 ? replacement : text.substr(0, length);
    text.remove_prefix(length == 0 ? 1 : length);
  }
  return valid;
}

std::string printable(std::string_view text) {
  std::string safe;
  for (const char c : valid_utf8(text)) {
    if (is_control(c) && c != '\n' && c != '\t') {
      safe += replacement;
    } else {
      safe += c;
    }
  }
  return safe;
}

std::string json_string(std::string_view text) {
  std::string json = "\"";
  for (const char c : valid_utf8(text)) {
    if (c == '"' || c == '\\' || c == '\n') {
      json += {'\\', c == '\n' ? 'n' : c};
    } else if (is_control(c)) {
      json += fmt::format("\\u{:04x}", static_cast<int>(c));
    } else {
      json += c;
    }
  }
  return json + '"';
}

std::string markup_text(std::string_view text) {
  std::string markup;
  for (const char c : printable(text)) {
    if (std::string_view("&<>\"'").find(c) != std::string_view::npos) {
      markup += fmt::format("&#{};", static_cast<int>(c));
    } else {
      markup += c;
    }
  }
  return markup;
}

std::string markdown_text(std::string_view text) {
  std::string markdown;
  for (const char c : printable(text)) {
    if (std::string_view("&<>").find(c) != std::string_view::npos) {
      markdown += fmt::format("&#{};", static_cast<int>(c));
    } else if (std::string_view("\\`*_[]|#~!@$").find(c) != std::string_view::npos) {
      markdown += {'\\', c};
    } else {
      markdown += c == '\n' ? ' ' : c;
    }
  }
  return markdown;
}

std::string markdown_block(std::string_view text) {
  std::string fence = "```";
  while (text.find(fence) != std::string_view::npos) {
    fence += fence;
  }
  return fmt::format("{0}text\n{1}\n{0}\n", fence, printable(text));
}

}  // namespace playproof
