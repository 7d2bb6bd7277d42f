#include "sound/soundtrack.hpp"

#include "playproof/error.hpp"

namespace playproof {
namespace {

void append_little_endian(std::string& bytes, std::size_t value, int size) {
  for (int i = 0; i < size; ++i) {
    bytes += static_cast<char>(value >> (8 * i) & 255U);
  }
}

}  // namespace

void Soundtrack::add_step(const Instance& instance, int ticks_per_second) {
  Cues cues;
  instance.sound(cues);
  add_step(cues, ticks_per_second);
}

void Soundtrack::add_step(const Cues& cues, int ticks_per_second) {
  if (steps_ >= std::int64_t{max_soundtrack_minutes} * 60 * ticks_per_second) {
    throw BadInput("the sound is longer than the limit of " +
                   std::to_string(max_soundtrack_minutes) + " minutes");
  }
  const std::size_t first = samples_.size();
  samples_.resize(++steps_ * sample_rate / ticks_per_second);
  synthesiser_.hear(cues);
  synthesiser_.render(std::span(samples_).subspan(first));
}

std::string Soundtrack::wav() const {
  constexpr std::size_t sample_bytes = 2;
  constexpr std::size_t format_bytes = 16;
  constexpr std::size_t header_bytes_after_size = 36;
  constexpr std::size_t pcm = 1;
  constexpr std::size_t channels = 1;
  const std::size_t data_bytes = samples_.size() * sample_bytes;

  std::string bytes = "RIFF";
  append_little_endian(bytes, header_bytes_after_size + data_bytes, 4);
  bytes += "WAVEfmt ";
  append_little_endian(bytes, format_bytes, 4);
  append_little_endian(bytes, pcm, 2);
  append_little_endian(bytes, channels, 2);
  append_little_endian(bytes, sample_rate, 4);
  append_little_endian(bytes, sample_rate * sample_bytes, 4);
  append_little_endian(bytes, sample_bytes, 2);
  append_little_endian(bytes, 8 * sample_bytes, 2);
  bytes += "data";
  append_little_endian(bytes, data_bytes, 4);
  bytes.reserve(bytes.size() + data_bytes);
  for (const std::int16_t sample : samples_) {
    append_little_endian(bytes, static_cast<std::uint16_t>(sample), 2);
  }
  return bytes;
}

}  // namespace playproof
