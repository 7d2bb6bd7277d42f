#include "film/readings.hpp"

#include <fmt/core.h>

#include "core/snapshot.hpp"
#include "core/term.hpp"
#include "inspect/inspection.hpp"

namespace playproof::film {
namespace {

void add_scalars(const Json& value, const std::string& path,
                 std::vector<std::pair<std::string, Json>>& all) {
  if (!value.is_structured()) {
    all.emplace_back(path, value);
    return;
  }
  for (const auto& item : value.items()) {
    add_scalars(item.value(),
                value.is_array() ? fmt::format("{}[{}]", path, item.key())
                                 : path + (path.empty() ? "" : ".") + item.key(),
                all);
  }
}

}  // namespace

Readings::Readings(const Project& project, const Session& session, std::vector<std::string> paths)
    : session_(&session), paths_(std::move(paths)) {
  if (session.game().is_program) {
    std::ranges::transform(project.inspection(session.game()).found_probes(),
                           std::back_inserter(paths_), &FoundProbe::path);
  }
  std::erase_if(paths_, [&](const std::string& path) {
    try {
      const Term term(session.instance(), path);
      return !term.is_variable() ||
             term.read(session.instance(), session.tick()).kind == Reading::Kind::unreadable;
    } catch (const BadInput&) {
      return true;
    }
  });
}

std::vector<std::pair<std::string, Json>> Readings::read() const {
  Json snapshot = Json::parse(snapshot_json(session_->instance(), session_->tick(), paths_));
  for (const char* name : {"tick", "hash", "texts"}) {
    snapshot.erase(name);
  }
  std::vector<std::pair<std::string, Json>> all;
  add_scalars(snapshot, "", all);
  return all;
}

std::ptrdiff_t depth_of_path(std::string_view path) {
  return std::ranges::count(path, '.') + std::ranges::count(path, '[');
}

}  // namespace playproof::film
