#pragma once

#include <string>
#include <vector>

#include "playproof/describe.hpp"
#include "playproof/draw_list.hpp"
#include "playproof/game.hpp"

#include "image/image.hpp"
#include "render/picture.hpp"

// Drawing with no window, on OSMesa or else EGL surfaceless; PLAYPROOF_GL=osmesa or egl insists on
// one. A process makes its context on first use and keeps it. Fork first: GL hangs in a child that
// was forked later. Use one thread. Everything here throws MachineLacks without GL or the font.
namespace playproof {

struct Picture {
  /// Opaque.
  Image image;
  Layout layout;
};

/// What the pixels depend on besides the draw list. OSMesa and EGL give the same one.
struct RendererFingerprint {
  /// Such as "22.3.6", "15.0.6", "x86-64 sse4.1 avx avx2 fma, 256 bits" and
  /// "NanumGothic 3f2a…, FreeType 2.12.1".
  std::string mesa;
  std::string llvm;
  std::string cpu;
  std::string font;

  friend bool operator==(const RendererFingerprint&, const RendererFingerprint&) = default;
};

/// The game as it looks now. Throws BadInput for a window past the limits, or a game's shader that
/// does not compile.
Picture picture_of(const Instance& instance, const View& view);
/// `loading` is the same game's list for DrawList::Purpose::loading.
Picture picture_of(const DrawList& list, const DrawList& loading = DrawList());

/// The pixels alone, so many to each of the window's.
Image pixels_of(const DrawList& list, double density);
/// The same of any game. A program's are as many as it has drawn.
Image glance_at(const Instance& instance, const View& view, double density);
/// The layout alone, which needs the font but no GL.
Layout layout_of(const Instance& instance, const View& view);
Layout layout_of(const DrawList& list, const DrawList& loading = DrawList());

RendererFingerprint renderer_fingerprint();

/// One line of `doctor`.
struct RenderProbe {
  /// "OSMesa", "EGL" or "font".
  std::string name;
  bool works = false;
  /// What was found, or what went wrong.
  std::string detail;
  /// What to install, if it does not work.
  std::string packages;
};
PLAYPROOF_FIELDS(RenderProbe, name, works, detail, packages)

/// Tries each kind of GL and the font, and never throws. Drawing needs the font and either GL. It
/// makes GL contexts, so the rule about forking applies.
std::vector<RenderProbe> probe_rendering();

}  // namespace playproof
