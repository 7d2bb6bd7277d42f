#include "starter/linked_program.hpp"

#include <map>

#include <fmt/core.h>

#include "playproof/words.hpp"

namespace playproof {
namespace {

/// Follows a link's inputs back to their sources.
class LinkTracer {
 public:
  LinkTracer(const RecordedBuild& build, const Workbench& bench) : bench_(bench) {
    for (const CompilerCall& call : build.calls) {
      if (call.makes == CompilerCall::Makes::library) {
        libraries_[fs::weakly_canonical(call.output)].push_back(&call);
      }
      for (const Unit& unit : call.units) {
        objects_.emplace(unit.object, &unit);
      }
    }
  }

  Recipe recipe_of(const CompilerCall& link) {
    recipe_ = {.is_linked = true};
    seen_.clear();
    follow(link);
    return std::move(recipe_);
  }

 private:
  void add(const Unit& unit) {
    if (fs::exists(unit.file) && std::ranges::count(recipe_.units, unit.file, &Unit::file) == 0) {
      recipe_.units.push_back(unit);
    }
  }

  void follow(const CompilerCall& call) {
    for (const Unit& unit : call.units) {
      add(unit);
    }
    for (const std::string& input : call.inputs) {
      const std::string found =
          input.starts_with("-l") ? library_for(input.substr(2), call) : input;
      if (seen_.insert(found).second) {
        follow_input(found);
      }
    }
  }

  /// Its path, if it is in one of the call's own folders.
  static std::string library_for(const std::string& name, const CompilerCall& call) {
    for (const fs::path& folder : call.library_folders) {
      for (const std::string& file :
           {name.starts_with(':') ? name.substr(1) : "lib" + name + ".so", "lib" + name + ".a"}) {
        if (fs::exists(folder / file)) {
          return fs::weakly_canonical(folder / file);
        }
      }
    }
    return name;
  }

  void follow_input(const fs::path& input) {
    if (const auto object = objects_.find(input); object != objects_.end()) {
      add(*object->second);
    } else if (const auto made = libraries_.find(input); made != libraries_.end()) {
      for (const CompilerCall* call : made->second) {
        follow(*call);
      }
    } else if (input.is_absolute() && (bench_.generated_name(input) || !is_binary(input))) {
      recipe_.doubts.push_back(
          fmt::format("{} is left out: the build links it, but does not compile it from C or C++.",
                      bench_.name_of(input)));
    } else {
      recipe_.libraries.push_back(bench_.original_of(input));
    }
  }

  static bool is_binary(const fs::path& file) {
    const std::string name = file.filename();
    return name.ends_with(".a") || name.ends_with(".o") || name.find(".so") != std::string::npos;
  }

  const Workbench& bench_;
  std::map<fs::path, const Unit*> objects_;
  std::map<fs::path, std::vector<const CompilerCall*>> libraries_;
  std::set<std::string> seen_;
  Recipe recipe_;
};

struct LinkedProgram {
  std::string name;
  Recipe recipe;
};

/// The greatest is likeliest to be the game.
auto likelihood_of(const LinkedProgram& program, const Workbench& bench) {
  std::uintmax_t bytes = 0;
  for (const Unit& unit : program.recipe.units) {
    bytes += fs::file_size(unit.file);
  }
  return std::tuple(
      same_name(fs::path(program.name).stem().string(), bench.game().filename().string()),
      !seems_no_part_of_game(program.name), program.recipe.units.size(), bytes);
}

}  // namespace

Recipe recipe_of_build(const RecordedBuild& build, const Workbench& bench) {
  LinkTracer tracer(build, bench);
  std::vector<LinkedProgram> programs;
  CompilerCall everything;
  for (const CompilerCall& call : build.calls) {
    everything.units.insert(everything.units.end(), call.units.begin(), call.units.end());
    if (call.makes == CompilerCall::Makes::program) {
      programs.push_back({bench.name_of(call.output), tracer.recipe_of(call)});
    }
  }
  std::erase_if(programs, [](const LinkedProgram& each) { return each.recipe.units.empty(); });
  if (programs.empty()) {
    Recipe recipe = tracer.recipe_of(everything);
    recipe.is_linked = false;
    return recipe;
  }
  std::ranges::stable_sort(programs, std::greater(),
                           [&](const LinkedProgram& each) { return likelihood_of(each, bench); });
  Recipe recipe = std::move(programs.front().recipe);
  if (programs.size() > 1) {
    recipe.doubts.push_back(
        fmt::format("The program {} was taken for the game. The build also makes {}.",
                    programs.front().name, some_of(names_of(std::span(programs).subspan(1)))));
  }
  return recipe;
}

}  // namespace playproof
