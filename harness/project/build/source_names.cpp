#include "project/build/source_names.hpp"

#include "project/build/provenance.hpp"

namespace playproof {

SourceNames::SourceNames(const fs::path& root, const std::vector<std::string>& files) {
  const Provenance own = own_provenance(root);
  build_ = own.build() ? own.places().build : "";
  for (const std::string& name : files) {
    const fs::path path = (root / name).lexically_normal();
    by_path_[path] = name;
    const std::string recorded = own.places().name_of(path);
    std::string_view end = recorded;
    while (end.starts_with("../") || end.starts_with('/') ||
           end.starts_with(BuildPlaces::generated)) {
      end.remove_prefix(end.find('/') + 1);
    }
    by_end_["/" + std::string(end)] = name;
  }
}

std::string SourceNames::name_of(const fs::path& file, const fs::path& compiled_in) const {
  std::error_code error;
  const fs::path path = fs::weakly_canonical(compiled_in / file, error);
  if (const auto found = by_path_.find(path); found != by_path_.end()) {
    return found->second;
  }
  const bool is_from_here = !build_.empty() &&
                            lies_within(fs::weakly_canonical(compiled_in, error), build_) &&
                            fs::exists(path, error);
  if (is_from_here || lies_within(path, "/usr/include") || lies_within(path, "/usr/lib")) {
    return "";
  }
  // The program has been moved, or a compiler's cache has kept the path of another checkout.
  const std::string text = "/" + path.string();
  for (std::size_t at = 0; at != std::string::npos; at = text.find('/', at + 1)) {
    if (const auto found = by_end_.find(text.substr(at)); found != by_end_.end()) {
      return found->second;
    }
  }
  return "";
}

std::function<bool(const fs::path&)> own_source_test(const fs::path& root,
                                                     const std::string& game) {
  return [root, game, names = std::optional<SourceNames>()](const fs::path& unit) mutable {
    if (!names) {
      const Provenance own = own_provenance(root);
      std::vector<std::string> files;
      for (const auto& [name, flags] : own.game(game).sources) {
        files.push_back(own.places().path_of(name).lexically_relative(root));
      }
      names.emplace(root, files);
    }
    // Link-time optimisation puts all variables in a unit of its own.
    return unit.filename() == "<artificial>" || !names->name_of(unit, "/").empty();
  };
}

}  // namespace playproof
