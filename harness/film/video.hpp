#pragma once

#include <fstream>
#include <string>
#include <vector>

#include "image/image.hpp"

namespace playproof::film {

struct VideoFormat {
  int width = 0;
  int height = 0;
  /// A frame is shown for `stride` of the game's steps, of which there are `rate` in a second.
  int rate = 60;
  int stride = 1;
};

/// Frames on their way to a video. They lie in a file, which outlives the game that draws them.
class FrameFile {
 public:
  explicit FrameFile(const fs::path& file) : file_(file, std::ios::binary) {}

  void add(const Image& image, const VideoFormat& format);
  void repeat_last();

 private:
  std::ofstream file_;
  std::vector<std::uint8_t> last_;
};

/// The bytes of a WebM file. Throws MachineLacks.
std::string encoded_video(const fs::path& frames, const VideoFormat& format);

}  // namespace playproof::film
