#include "layers/golden/record.hpp"

#include <cmath>

#include <fmt/core.h>

#include "playproof/detail/digest.hpp"
#include "playproof/detail/escape.hpp"
#include "playproof/words.hpp"

#include "core/tape/format.hpp"
#include "platform/json.hpp"

namespace playproof {
namespace {

constexpr std::string_view pinned_width = ", 256 bits";

/// Records once named AVX-512, which changes no pixel at the width that llvmpipe is now held to.
std::string pinned_cpu(std::string cpu) {
  const std::size_t first = cpu.find(" avx512");
  return first != std::string::npos && cpu.ends_with(pinned_width)
             ? cpu.replace(first, std::string::npos, pinned_width)
             : cpu;
}

std::string optional_line(std::string_view key, const std::string& text) {
  return text.empty() ? "" : fmt::format("\n  \"{}\": {},", key, json_text(text));
}

ShotRecord record_from(const Json& json) {
  const Json& renderer = json.at("renderer");
  ShotRecord record{.renderer = {renderer.at("mesa"), renderer.at("llvm"),
                                 pinned_cpu(renderer.at("cpu")), renderer.at("font")},
                    .state = json.at("state").dump(),
                    .drawing = json.at("drawing"),
                    .unmasked = json.value("unmasked", ""),
                    .unlabelled = json.value("unlabelled", "")};
  for (const Json& item : json.at("items")) {
    const Json& box = item.at("box");
    record.items.push_back(
        {item.at("name"), {box.at(0), box.at(1), box.at(2), box.at(3)}, item.at("digest")});
  }
  return record;
}

}  // namespace

PixelBox pixels_of(Rect box) {
  const auto whole = [](double edge) {
    return static_cast<int>(std::clamp(std::isnan(edge) ? 0 : edge, -1e6, 1e6));
  };
  const int left = whole(std::floor(box.x));
  const int top = whole(std::floor(box.y));
  return {left, top, whole(std::ceil(box.x + box.width)) - left,
          whole(std::ceil(box.y + box.height)) - top};
}

ShotRecord record_of(const Layout& layout, const std::string& snapshot) {
  ShotRecord record{.renderer = renderer_fingerprint(),
                    .state = Json::parse(snapshot).dump(),
                    .drawing = hash_text(layout.digest)};
  for (const Layout::Item& item : layout.items) {
    record.items.push_back({valid_utf8(item.name), pixels_of(item.box), hash_text(item.digest)});
  }
  return record;
}

/// One line to each thing that changes by itself, so that a record reads well in a diff.
std::string format_record(const ShotRecord& record) {
  std::vector<std::string> items;
  items.reserve(record.items.size());
  for (const auto& [name, box, digest] : record.items) {
    items.push_back("\n    " + json_text({{"name", name},
                                          {"box", {box.x, box.y, box.width, box.height}},
                                          {"digest", digest}}));
  }
  const auto& [mesa, llvm, cpu, font] = record.renderer;
  return fmt::format(
      R"({{
  "format": {},
  "renderer": {},
  "state": {},
  "drawing": "{}",{}
  "items": [{}
  ]
}}
)",
      record_format_version,
      json_text({{"mesa", mesa}, {"llvm", llvm}, {"cpu", cpu}, {"font", font}}), record.state,
      record.drawing,
      optional_line("unmasked", record.unmasked) + optional_line("unlabelled", record.unlabelled),
      join(items, ","));
}

ShotRecord parse_record(std::string_view text, const std::string& name) {
  try {
    const Json json = Json::parse(text);
    if (const int format = json.at("format"); format != record_format_version) {
      throw BadInput(fmt::format("{}: the record has format {}; this playproof reads format {}",
                                 name, format, record_format_version));
    }
    return record_from(json);
  } catch (const Json::exception& error) {
    const std::string_view cause = error.what();
    throw BadInput(fmt::format("{}: the record is damaged: {}", name,
                               abbreviated(cause.substr(cause.find(' ') + 1), 120)));
  }
}

std::string to_string(const RendererFingerprint& renderer) {
  return fmt::format("Mesa {}, LLVM {}, {}, {}", renderer.mesa, renderer.llvm, renderer.cpu,
                     renderer.font);
}

bool has_id(RendererFingerprint renderer, std::string_view id) {
  if (id_of(renderer) == id || !renderer.cpu.ends_with(pinned_width)) {
    return id_of(renderer) == id;
  }
  renderer.cpu.insert(renderer.cpu.size() - pinned_width.size(), " avx512f avx512vl");
  return id_of(renderer) == id;
}

std::string id_of(const RendererFingerprint& renderer) {
  const std::string text = to_string(renderer);
  return hash_text(digest_values(text));
}

}  // namespace playproof
