#include "core/snapshot.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "playproof/detail/digest.hpp"
#include "playproof/detail/escape.hpp"
#include "playproof/detail/program_view.hpp"
#include "playproof/error.hpp"
#include "playproof/words.hpp"

#include "core/insight.hpp"
#include "core/tape/format.hpp"
#include "core/term.hpp"

namespace playproof {
namespace {

std::span<const Variables::Probe> probes_of(const Instance& game) {
  return variables_of(game) != nullptr ? variables_of(game)->probes()
                                       : std::span<const Variables::Probe>();
}

}  // namespace

Field given_fields(const Instance& game) {
  return variables_of(game) != nullptr ? variables_of(game)->given_fields() : game.fields();
}

std::string usual_state_of(const Instance& game) {
  return program_of(game) != nullptr && program_of(game)->has_quit() ? "quit" : "play";
}

std::string texts_json(const ProgramView& program) {
  std::vector<std::string> texts = program.texts();
  std::ranges::transform(texts, texts.begin(), json_string);
  return "[" + join(texts, ",") + "]";
}

std::uint64_t snapshot_hash(const Instance& game, std::int64_t tick) {
  std::uint64_t hash = 0;
  if (program_of(game) == nullptr) {
    hash = hash_of(given_fields(game));
  } else {
    const ProgramFrame& frame = program_of(game)->frame();
    hash = digest_values(frame.rgba, digest_values(std::array<std::int64_t, 2>{tick, frame.width}));
  }
  for (const Variables::Probe& probe : probes_of(game)) {
    hash = digest_values(to_json(probe.variable->read()), hash);
  }
  return hash;
}

std::string snapshot_json(const Instance& game, std::int64_t tick,
                          std::span<const std::string> paths) {
  using Entry = std::pair<std::string, std::string>;
  std::vector<Entry> entries{{"tick", std::to_string(tick)},
                             {"state", json_string(usual_state_of(game))},
                             {"score", "0"},
                             {"hash", json_string(hash_text(snapshot_hash(game, tick)))}};
  const auto put = [&](const std::string& name, std::string json) {
    const auto old = std::ranges::find(entries, name, &Entry::first);
    if (old == entries.end()) {
      entries.emplace_back(name, std::move(json));
    } else if (name != "tick" && name != "hash") {
      old->second = std::move(json);
    }
  };
  if (const Field fields = given_fields(game); program_of(game) == nullptr) {
    for (const FieldType::Member& member : fields.type().members) {
      put(member.name, to_json(fields.member(member)));
    }
  } else {
    put("texts", texts_json(*program_of(game)));
  }
  for (const Variables::Probe& probe : probes_of(game)) {
    put(probe.name, to_json(probe.variable->read()));
  }
  for (const std::string& path : paths) {
    const Reading reading = Term(game, path).read(game, tick);
    if (reading.kind == Reading::Kind::unreadable) {
      throw BadInput(reading.text);
    }
    put(path, to_json(reading));
  }
  std::string json;
  for (const auto& [name, value] : entries) {
    json.append(json.empty() ? "{" : ",").append(json_string(name)).append(":").append(value);
  }
  return json + "}";
}

}  // namespace playproof
