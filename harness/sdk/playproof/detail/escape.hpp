#pragma once

#include <string>
#include <string_view>

// Text from games and tapes may hold any bytes, and must stay text wherever it is written.
namespace playproof {

/// `text` with each byte that is not part of a UTF-8 character replaced by U+FFFD.
std::string valid_utf8(std::string_view text);

/// Valid UTF-8 with no control characters but tabs and line feeds: safe for a terminal and XML.
std::string printable(std::string_view text);

/// A JSON string, quotes included.
std::string json_string(std::string_view text);

/// For the content or a quoted attribute of an HTML or XML element.
std::string markup_text(std::string_view text);

/// For one line of Markdown, in a table cell or elsewhere.
std::string markdown_text(std::string_view text);

/// A fenced Markdown block that nothing in `text` can close.
std::string markdown_block(std::string_view text);

}  // namespace playproof
