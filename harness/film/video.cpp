#include "film/video.hpp"

#include <fmt/core.h>
#include <libyuv.h>

#include "playproof/error.hpp"
#include "playproof/words.hpp"

#include "platform/subprocess.hpp"

namespace playproof::film {

void FrameFile::add(const Image& image, const VideoFormat& format) {
  Image scaled(format.width, format.height);
  const int row = format.width * Image::channels;
  libyuv::ARGBScale(image.rgba.data(), image.width * Image::channels, image.width, image.height,
                    scaled.rgba.data(), row, format.width, format.height, libyuv::kFilterBox);
  const std::size_t luma = scaled.pixel_count();
  last_.resize(luma * 3 / 2);
  // libyuv names the channels as they lie in a word, so this is RGBA in bytes.
  libyuv::ABGRToI420(scaled.rgba.data(), row, last_.data(), format.width, &last_[luma],
                     format.width / 2, &last_[luma * 5 / 4], format.width / 2, format.width,
                     format.height);
  repeat_last();
}

void FrameFile::repeat_last() {
  file_.write(reinterpret_cast<const char*>(last_.data()), std::ssize(last_)).flush();
}

std::string encoded_video(const fs::path& frames, const VideoFormat& format) {
  const fs::path file = fs::path(frames).replace_extension(".webm");
  const SubprocessResult run = run_if_installed(
      {.words = {"vpxenc", "--quiet", "--codec=vp8", "--rt", "--cpu-used=-8", "--lag-in-frames=0",
                 "--end-usage=q", "--cq-level=14", "--min-q=8", "--max-q=40", "--kf-max-dist=20",
                 "--target-bitrate=900", fmt::format("--width={}", format.width),
                 fmt::format("--height={}", format.height),
                 fmt::format("--fps={}/{}", format.rate, format.stride), "-o", file, frames}});
  if (run.status != 0) {
    throw MachineLacks(run.is_missing ? "vpxenc is missing: install vpx-tools"
                                      : fmt::format("vpxenc failed: {}", trimmed(run.err)));
  }
  return read_file(file);
}

}  // namespace playproof::film
