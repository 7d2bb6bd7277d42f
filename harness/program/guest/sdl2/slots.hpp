// Where SDL2's functions lie in its jump table on Linux. SDL only ever adds to the end of it.
#pragma once

#include <array>
#include <string_view>

namespace playproof::guest {

struct SdlSlot {
  std::size_t index = 0;
  std::string_view name;
};

// clang-format off
inline constexpr auto sdl_slots = std::to_array<SdlSlot>({
    {13, "Init"}, {14, "InitSubSystem"}, {15, "QuitSubSystem"}, {16, "WasInit"}, {17, "Quit"},
    {37, "OpenAudio"}, {40, "OpenAudioDevice"}, {75, "PumpEvents"}, {81, "PollEvent"},
    {82, "WaitEvent"}, {83, "WaitEventTimeout"}, {84, "PushEvent"}, {90, "EventState"},
    {154, "NumJoysticks"}, {156, "JoystickOpen"}, {168, "JoystickUpdate"},
    {175, "GetKeyboardFocus"}, {176, "GetKeyboardState"}, {178, "SetModState"},
    {179, "GetKeyFromScancode"}, {202, "ShowMessageBox"}, {203, "ShowSimpleMessageBox"},
    {204, "GetMouseFocus"}, {205, "GetMouseState"}, {206, "GetRelativeMouseState"},
    {207, "WarpMouseInWindow"}, {208, "SetRelativeMouseMode"}, {259, "CreateWindowAndRenderer"},
    {260, "CreateRenderer"}, {263, "GetRendererInfo"}, {264, "GetRendererOutputSize"},
    {265, "CreateTexture"},
    {266, "CreateTextureFromSurface"}, {267, "QueryTexture"}, {269, "GetTextureColorMod"},
    {271, "GetTextureAlphaMod"}, {273, "GetTextureBlendMode"}, {274, "UpdateTexture"},
    {276, "LockTexture"}, {277, "UnlockTexture"}, {280, "GetRenderTarget"},
    {284, "RenderGetViewport"}, {288, "RenderGetScale"}, {290, "GetRenderDrawColor"},
    {292, "GetRenderDrawBlendMode"}, {293, "RenderClear"}, {294, "RenderDrawPoint"},
    {295, "RenderDrawPoints"}, {296, "RenderDrawLine"}, {297, "RenderDrawLines"},
    {298, "RenderDrawRect"}, {299, "RenderDrawRects"}, {300, "RenderFillRect"},
    {301, "RenderFillRects"}, {302, "RenderCopy"}, {303, "RenderCopyEx"}, {304, "RenderReadPixels"},
    {305, "RenderPresent"}, {306, "DestroyTexture"}, {307, "DestroyRenderer"},
    {401, "CreateRGBSurface"}, {403, "FreeSurface"}, {413, "GetSurfaceColorMod"},
    {415, "GetSurfaceAlphaMod"}, {417, "GetSurfaceBlendMode"}, {420, "ConvertSurface"},
    {421, "ConvertSurfaceFormat"}, {422, "ConvertPixels"}, {423, "FillRect"}, {425, "UpperBlit"},
    {428, "UpperBlitScaled"}, {446, "GetNumTouchDevices"}, {447, "GetTouchDevice"},
    {448, "GetNumTouchFingers"}, {449, "GetTouchFinger"}, {462, "GetDisplayMode"},
    {463, "GetDesktopDisplayMode"}, {464, "GetCurrentDisplayMode"}, {468, "GetWindowDisplayMode"},
    {470, "CreateWindow"},
    {472, "GetWindowID"}, {473, "GetWindowFromID"}, {474, "GetWindowFlags"}, {483, "GetWindowSize"},
    {496, "GetWindowSurface"}, {497, "UpdateWindowSurface"}, {498, "UpdateWindowSurfaceRects"},
    {510, "GL_GetProcAddress"}, {515, "GL_CreateContext"}, {520, "GL_SetSwapInterval"},
    {521, "GL_GetSwapInterval"}, {522, "GL_SwapWindow"}, {530, "RenderIsClipEnabled"},
    {537, "GetGlobalMouseState"}, {539, "QueueAudio"}, {557, "CreateRGBSurfaceWithFormat"},
    {645, "HasColorKey"}, {650, "RenderFlush"}, {651, "RenderDrawPointF"},
    {652, "RenderDrawPointsF"}, {653, "RenderDrawLineF"}, {654, "RenderDrawLinesF"},
    {655, "RenderDrawRectF"}, {656, "RenderDrawRectsF"}, {657, "RenderFillRectF"},
    {658, "RenderFillRectsF"}, {659, "RenderCopyF"}, {660, "RenderCopyExF"},
    {674, "LockTextureToSurface"}, {695, "JoystickAttachVirtual"}, {698, "JoystickSetVirtualAxis"},
    {699, "JoystickSetVirtualButton"}, {710, "OpenURL"}, {759, "RenderGeometry"},
    {760, "RenderGeometryRaw"}, {761, "RenderSetVSync"},
});
// clang-format on

}  // namespace playproof::guest
