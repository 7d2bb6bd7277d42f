#include "render/typeset.hpp"

#include <bit>

#include "playproof/words.hpp"

namespace playproof::render {
namespace {

/// How much of the em lies above the baseline, such that capitals and Hangul centre on its middle.
constexpr double ascent_ems = 0.83;
constexpr char32_t replacement_character = 0xFFFD;

/// Takes one character from the front of `text`.
char32_t take_character(std::string_view& text) {
  const auto lead = static_cast<unsigned char>(text.front());
  const int length = std::countl_one(lead);
  text.remove_prefix(1);
  if (length == 0) {
    return lead == '\t' ? U' ' : lead;
  }
  if (length == 1 || length > 4) {
    return replacement_character;
  }
  char32_t character = lead & (0x7FU >> length);
  for (int i = 1; i < length; ++i) {
    if (text.empty() || (text.front() & 0xC0) != 0x80) {
      return replacement_character;
    }
    character = character << 6U | (text.front() & 0x3FU);
    text.remove_prefix(1);
  }
  return character;
}

/// The same, but Hangul that is spelled letter by letter, as macOS stores it, gives a syllable.
char32_t take_syllable(std::string_view& text) {
  const auto take_within = [&](char32_t first, char32_t count) {
    std::string_view rest = text;
    const char32_t index = rest.empty() ? count : take_character(rest) - first;
    text = index < count ? rest : text;
    return index < count ? index + 1 : 0;
  };
  const char32_t character = take_character(text);
  const char32_t lead = character - 0x1100;
  const char32_t vowel = lead < 19 ? take_within(0x1161, 21) : 0;
  return vowel == 0 ? character : 0xAC00 + (lead * 21 + vowel - 1) * 28 + take_within(0x11A8, 27);
}

/// Calls `visit(character, glyph, x)` for each, and returns the line's width. Lengths are in ems.
template <class Visit>
double walk_line(std::string_view line, Font font, Visit visit) {
  double x = 0;
  const Glyph* previous = nullptr;
  while (!line.empty()) {
    const char32_t character = take_syllable(line);
    const Glyph& glyph = glyph_of(font, character);
    x += previous != nullptr ? kerning(*previous, glyph) : 0;
    visit(character, glyph, x);
    x += glyph.advance;
    previous = &glyph;
  }
  return x;
}

double line_ems(std::string_view line, Font font) {
  return walk_line(line, font, [](char32_t, const Glyph&, double) {});
}

/// The longest start of `text` that ends with a word and fits; at least one word.
std::string_view first_line(std::string_view text, const TextStyle& style) {
  std::string_view line = text.substr(0, text.find(' ', 1));
  while (line.size() < text.size()) {
    const std::string_view longer = text.substr(0, text.find(' ', line.size() + 1));
    if (line_ems(longer, style.font) * style.size > style.wrap_width) {
      break;
    }
    line = longer;
  }
  return line;
}

std::vector<std::string_view> break_lines(const Drawing::Text& text) {
  std::vector<std::string_view> lines;
  for (std::string_view rest : split(text.text, '\n')) {
    do {
      lines.push_back(text.style.wrap_width > 0 ? first_line(rest, text.style) : rest);
      rest.remove_prefix(std::min(rest.size(), lines.back().size() + 1));
    } while (!rest.empty());
  }
  return lines;
}

double fitted_em(const std::vector<std::string_view>& lines, const TextStyle& style) {
  double em = style.size;
  if (style.max_width > 0) {
    for (const std::string_view line : lines) {
      em = std::min(em, style.max_width / std::max(line_ems(line, style.font), 1e-9));
    }
  }
  return em;
}

/// How far the first baseline lies below the text's place, in ems.
double first_baseline(std::size_t lines, const TextStyle& style) {
  const double height = 1 + style.line_spacing * (static_cast<double>(lines) - 1);
  switch (style.baseline) {
    case Baseline::top:
      return ascent_ems;
    case Baseline::middle:
      return ascent_ems - height / 2;
    case Baseline::bottom:
      return ascent_ems - height;
    case Baseline::alphabetic:
      break;
  }
  return 0;
}

}  // namespace

SetText typeset(const Drawing::Text& text) {
  const TextStyle& style = text.style;
  const std::vector<std::string_view> lines = break_lines(text);
  SetText set{.em = fitted_em(lines, style)};
  const double share_to_left = static_cast<int>(style.align) / 2.0;
  Extent ink;
  Vec2 start{0, first_baseline(lines.size(), style)};
  for (const std::string_view line : lines) {
    start.x = -share_to_left * line_ems(line, style.font);
    walk_line(line, style.font, [&](char32_t character, const Glyph& glyph, double x) {
      if (glyph.missing && std::ranges::count(set.missing, character) == 0) {
        set.missing.push_back(character);
      }
      if (!glyph.ink.empty()) {
        const Vec2 pen = text.at + (start + Vec2{x, 0}) * set.em;
        set.letters.push_back({&glyph, pen});
        ink.add(pen + Vec2{glyph.ink.x, glyph.ink.y} * set.em);
        ink.add(pen + Vec2{glyph.ink.right(), glyph.ink.bottom()} * set.em);
      }
    });
    start.y += style.line_spacing;
  }
  set.ink = ink.rect();
  return set;
}

}  // namespace playproof::render
