#include "render/font.hpp"

#include <array>
#include <cstdlib>
#include <map>
#include <memory>

#include <fmt/core.h>
#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_GLYPH_H
#include FT_OUTLINE_H
#include FT_STROKER_H

#include "playproof/detail/digest.hpp"
#include "playproof/error.hpp"

#include "platform/files.hpp"

namespace playproof::render {
namespace {

constexpr std::array<const char*, 3> font_files{"NanumGothic.ttf", "NanumGothicBold.ttf",
                                                "NanumGothicCoding.ttf"};
/// FreeType counts in 64ths of a pixel.
constexpr FT_Pos quarter_pixel = 16;
constexpr std::size_t most_cached_glyph_bytes = 16 * megabyte;

template <class Handle, auto Release>
using Owned = std::unique_ptr<std::remove_pointer_t<Handle>,
                              std::integral_constant<decltype(Release), Release>>;

std::vector<fs::path> font_folders() {
  if (const char* chosen = std::getenv("PLAYPROOF_FONTS")) {
    return {chosen};
  }
  std::vector<fs::path> folders{"/usr/share/fonts/truetype/nanum", "/usr/share/fonts",
                                "/usr/local/share/fonts"};
  if (const char* home = std::getenv("HOME")) {
    folders.push_back(fs::path(home) / ".local/share/fonts");
  }
  return folders;
}

fs::path find_font(Font font) {
  const char* name = font_files[static_cast<std::size_t>(font)];
  for (const fs::path& folder : font_folders()) {
    for (const fs::path& file : files_below(folder, ".ttf")) {
      if (file.filename() == name) {
        return file;
      }
    }
  }
  throw MachineLacks(fmt::format(
      "the font {} is missing; install fonts-nanum, or name its folder in PLAYPROOF_FONTS", name));
}

struct Typefaces {
  Owned<FT_Library, FT_Done_FreeType> library;
  std::array<Owned<FT_Face, FT_Done_Face>, font_files.size()> faces;
  std::map<std::pair<Font, char32_t>, Glyph> glyphs;
  std::map<GlyphKey, GlyphBitmap> bitmaps;
  std::size_t bitmap_bytes = 0;
};

Typefaces& typefaces() {
  static Typefaces all;
  if (!all.library) {
    FT_Library library = nullptr;
    if (FT_Init_FreeType(&library) != 0) {
      throw MachineLacks("FreeType does not start");
    }
    all.library.reset(library);
  }
  return all;
}

FT_Face face_of(Font font) {
  auto& face = typefaces().faces[static_cast<std::size_t>(font)];
  if (!face) {
    const fs::path file = find_font(font);
    FT_Face opened = nullptr;
    if (FT_New_Face(typefaces().library.get(), file.c_str(), 0, &opened) != 0) {
      throw MachineLacks(file.string() + " is not a font that FreeType can read");
    }
    face.reset(opened);
  }
  return face.get();
}

bool is_blank(char32_t character) {
  return character == U' ' || character == U'\u00A0' || character == U'\u3000' ||
         (character >= U'\u2000' && character <= U'\u200B');
}

Glyph measure_glyph(Font font, char32_t character) {
  FT_Face face = face_of(font);
  Glyph glyph{.font = font, .index = FT_Get_Char_Index(face, character)};
  if (glyph.index == 0 && is_blank(character)) {
    glyph.index = FT_Get_Char_Index(face, U' ');
  }
  if (FT_Load_Glyph(face, glyph.index, FT_LOAD_NO_SCALE) == 0) {
    const auto ems = [face](FT_Pos units) {
      return static_cast<double>(units) / face->units_per_EM;
    };
    const FT_Glyph_Metrics& size = face->glyph->metrics;
    glyph.advance = ems(size.horiAdvance);
    glyph.ink = {ems(size.horiBearingX), -ems(size.horiBearingY), ems(size.width),
                 ems(size.height)};
  }
  // Some faces map characters that they lack to an empty outline.
  glyph.missing = glyph.index == 0 || (glyph.ink.empty() && !is_blank(character));
  return glyph;
}

void grow_glyph(FT_Glyph& glyph, FT_Fixed border) {
  FT_Stroker made = nullptr;
  if (FT_Stroker_New(typefaces().library.get(), &made) == 0) {
    const Owned<FT_Stroker, FT_Stroker_Done> stroker(made);
    FT_Stroker_Set(made, border, FT_STROKER_LINECAP_ROUND, FT_STROKER_LINEJOIN_ROUND, 0);
    FT_Glyph_StrokeBorder(&glyph, made, 0, 1);
  }
}

GlyphBitmap copy_bitmap(const FT_BitmapGlyphRec& drawn) {
  GlyphBitmap bitmap{drawn.left, -drawn.top, static_cast<int>(drawn.bitmap.width),
                     static_cast<int>(drawn.bitmap.rows)};
  for (std::ptrdiff_t y = 0; y < bitmap.height; ++y) {
    const std::uint8_t* row = drawn.bitmap.buffer + y * drawn.bitmap.pitch;
    bitmap.coverage.insert(bitmap.coverage.end(), row, row + bitmap.width);
  }
  return bitmap;
}

GlyphBitmap rasterise_glyph(const GlyphKey& key) {
  FT_Face face = face_of(key.font);
  if (FT_Load_Glyph(face, key.index, FT_LOAD_NO_SCALE) != 0) {
    return {};
  }
  // Scaled here, because FreeType rounds the size of some faces to whole pixels.
  const FT_Fixed scale = FT_DivFix(key.em * quarter_pixel, face->units_per_EM);
  const FT_Matrix scaling{scale, 0, 0, scale};
  FT_Outline_Transform(&face->glyph->outline, &scaling);
  FT_Outline_Translate(&face->glyph->outline, key.shift * quarter_pixel, 0);
  FT_Glyph glyph = nullptr;
  if (FT_Get_Glyph(face->glyph, &glyph) != 0) {
    return {};
  }
  if (key.border > 0) {
    grow_glyph(glyph, key.border * quarter_pixel);
  }
  const bool drawn = FT_Glyph_To_Bitmap(&glyph, FT_RENDER_MODE_NORMAL, nullptr, 1) == 0;
  const Owned<FT_Glyph, FT_Done_Glyph> owned(glyph);
  return drawn ? copy_bitmap(*reinterpret_cast<FT_BitmapGlyph>(glyph)) : GlyphBitmap{};
}

}  // namespace

const Glyph& glyph_of(Font font, char32_t character) {
  auto& known = typefaces().glyphs;
  if (const auto found = known.find({font, character}); found != known.end()) {
    return found->second;
  }
  Glyph glyph = measure_glyph(font, character);
  for (const Font other : {Font::sans, Font::mono}) {
    if (glyph.missing) {
      const Glyph stand_in = measure_glyph(other, character);
      glyph = stand_in.missing ? glyph : stand_in;
    }
  }
  return known[{font, character}] = glyph;
}

double kerning(const Glyph& left, const Glyph& right) {
  FT_Face face = face_of(left.font);
  FT_Vector gap{};
  if (left.font == right.font) {
    FT_Get_Kerning(face, left.index, right.index, FT_KERNING_UNSCALED, &gap);
  }
  return static_cast<double>(gap.x) / face->units_per_EM;
}

const GlyphBitmap& bitmap_of(const GlyphKey& key) {
  Typefaces& all = typefaces();
  if (const auto found = all.bitmaps.find(key); found != all.bitmaps.end()) {
    return found->second;
  }
  if (all.bitmap_bytes > most_cached_glyph_bytes) {
    all.bitmaps.clear();
    all.bitmap_bytes = 0;
  }
  const GlyphBitmap& bitmap = all.bitmaps[key] = rasterise_glyph(key);
  all.bitmap_bytes += bitmap.coverage.size() + sizeof(bitmap);
  return bitmap;
}

std::string font_fingerprint() {
  std::uint64_t digest = 0;
  for (const Font font : {Font::sans, Font::bold, Font::mono}) {
    face_of(font);
    digest = digest_values(read_file(find_font(font)), digest);
  }
  std::array<FT_Int, 3> version{};
  auto& [major, minor, patch] = version;
  FT_Library_Version(typefaces().library.get(), &major, &minor, &patch);
  return fmt::format("NanumGothic {:016x}, FreeType {}.{}.{}", digest, major, minor, patch);
}

}  // namespace playproof::render
