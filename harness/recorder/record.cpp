#include <algorithm>

#include "recorder/recorder.hpp"

namespace playproof::recorder {
namespace {

bool begins_with(const fs::path& file, const fs::path& folder) {
  return std::mismatch(folder.begin(), folder.end(), file.begin(), file.end()).first ==
         folder.end();
}

bool is_in_any(const fs::path& file, const std::vector<fs::path>& folders) {
  return std::any_of(folders.begin(), folders.end(),
                     [&](const fs::path& folder) { return begins_with(file, folder); });
}

/// CMake writes these only to hand other files to the compiler.
bool is_batch(const fs::path& file) {
  return file.parent_path().filename() == "Unity" ||
         file.filename().string().starts_with("cmake_pch.");
}

/// The rows of a recipe, by their first words.
class Recipe {
 public:
  explicit Recipe(const fs::path& file) : rows_(rows_in(contents_if_any(file).value_or(""))) {}

  /// The words of the rows that begin with `kind`, and then with `game` if that is given.
  std::vector<std::string> all(std::string_view kind, std::string_view game = {}) const {
    std::vector<std::string> words;
    for (const std::vector<std::string>& row : rows_) {
      if (row[0] == kind && (game.empty() || row.at(1) == game)) {
        words.insert(words.end(), row.begin() + (game.empty() ? 1 : 2), row.end());
      }
    }
    std::erase(words, "");
    return words;
  }

  std::string one(std::string_view kind, std::string_view game = {}) const {
    const std::vector<std::string> words = all(kind, game);
    return words.empty() ? "" : words[0];
  }

  std::vector<fs::path> folders(std::string_view kind) const {
    std::vector<fs::path> real;
    for (const std::string& folder : all(kind)) {
      real.push_back(fs::weakly_canonical(folder));
    }
    return real;
  }

 private:
  Rows rows_;
};

fs::path home_for(const Recipe& recipe) {
  for (fs::path folder = fs::canonical(recipe.one("caller")); folder != folder.root_path();
       folder = folder.parent_path()) {
    if (fs::exists(folder / "playproof.toml")) {
      return folder;
    }
  }
  return fs::canonical(recipe.one("source"));
}

class RecordMaker {
 public:
  explicit RecordMaker(const Recipe& recipe)
      : recipe_(&recipe),
        source_(fs::canonical(recipe.one("source"))),
        places_{home_for(recipe), fs::canonical(recipe.one("build"))},
        machine_(recipe.folders("machine")),
        playproof_(recipe.folders("playproof")) {
    std::erase_if(machine_, [&](const fs::path& folder) {
      return begins_with(source_, folder) || begins_with(places_.build, folder);
    });
    record_.home = places_.home.lexically_relative(source_);
    record_.settings = settings_digest(places_.build);
    record_.has_custom_targets = !recipe.one("custom").empty();
  }

  void add_game(const std::string& name) {
    BuildRecord::Game& game = record_.games[name];
    game.folder = name_of(recipe_->one("folder", name));
    for (const char* part : {"sim", "rest", "untraced"}) {
      for (const std::string& object : recipe_->all(part, name)) {
        add_object_of_game(object, part, game);
      }
    }
    for (const std::string& library : recipe_->all("library", name)) {
      if (!is_in_any(real(library), machine_)) {
        game.libraries.insert(name_of(library));
      }
    }
    for (const std::string& object : recipe_->all("tests", name)) {
      add_object(object, false);
    }
    for (const std::string& folder : recipe_->all("globbed", name)) {
      record_.globbed_folders.insert(name_of(folder));
      for (const fs::path& file : globbed_sources(real(folder))) {
        record_.globbed_files.insert(places_.name_of(file));
      }
    }
  }

  /// Adds the harness, the programs that generate sources, what they read, and CMake's own input.
  void add_the_rest(const std::optional<BuildRecord>& last, fs::file_time_type last_time) {
    const std::set<fs::path> files =
        inputs_of_target(recipe_->one("build"), recipe_->one("ninja"), recipe_->one("target"));
    for (const fs::path& file : files) {
      add_object(file, true);
    }
    for (const fs::path& file : files) {
      add_uncompiled(file, last, last_time);
      if (file.filename().string().starts_with("libplayproof_") &&
          is_in_any(real(file), machine_)) {
        record_.harness = content_digest(record_.harness + content_digest(*contents_if_any(file)));
      }
    }
    for (const auto& [name, game] : record_.games) {
      for (const std::string& library : game.libraries) {
        add_uncompiled(places_.path_of(library), last, last_time);
      }
    }
  }

  const BuildRecord& record() const { return record_; }

 private:
  const fs::path& real(const fs::path& file) {
    fs::path& known = real_paths_[file];
    return known.empty() ? known = fs::weakly_canonical(file) : known;
  }

  std::string name_of(const fs::path& file) { return places_.name_of(real(file)); }

  void add_input(const fs::path& file, const BuildRecord::Input& input) {
    const auto add = [&](const std::string& name) {
      BuildRecord::Input& known = record_.inputs.try_emplace(name, input).first->second;
      // Objects that were compiled from different texts are stale whichever the file holds.
      known.digest = known.digest == input.digest ? known.digest : "";
      known.is_shared = known.is_shared || input.is_shared;
      known.is_third_party = known.is_third_party && input.is_third_party;
      known.is_playproofs = is_in_any(real(file), playproof_);
    };
    add(name_of(file));
    // A link in the project may come to lead to another file.
    for (const fs::path& top : {fs::path(recipe_->one("source")), places_.home.parent_path()}) {
      if (file != real(file) && begins_with(file, top) && !begins_with(real(file), places_.build)) {
        add(places_.name_of(real(top) / file.lexically_relative(top)));
        break;
      }
    }
  }

  /// Gives the names of the files that it was compiled from, unless it has been added before.
  std::set<std::string> add_object(const fs::path& object, bool is_shared) {
    const bool is_new = objects_.insert(real(object)).second;
    const std::optional<CompileNote> note =
        is_new || !is_shared ? note_beside(object) : std::nullopt;
    if (!note) {
      return {};
    }
    std::set<std::string> names;
    std::vector<fs::path> third_party;
    for (std::size_t i = 0; i + 1 < note->command.size(); ++i) {
      const fs::path value = note->folder / note->command[i + 1];
      if (note->command[i] == "-isystem") {
        third_party.push_back(real(value));
      } else if (value.stem() == "cmake_pch") {
        // The headers within a precompiled one are in its own note.
        names.merge(add_object(value.string() + ".gch", is_shared));
        names.merge(add_object(value.string() + ".pch", is_shared));
      }
    }
    for (const auto& [file, digest] : note->files) {
      if (!is_in_any(real(file), machine_) && !is_batch(file)) {
        add_input(file, {digest, is_shared, is_in_any(real(file), third_party)});
        names.insert(name_of(file));
      }
    }
    return names;
  }

  void add_object_of_game(const fs::path& object, std::string_view part, BuildRecord::Game& game) {
    const std::set<std::string> names = add_object(object, false);
    const std::optional<CompileNote> note = note_beside(object);
    if (!note) {
      return;
    }
    add_sources(*note, game);
    game.files.insert(names.begin(), names.end());
    if (part == "sim") {
      game.sim_files.insert(names.begin(), names.end());
    } else if (part == "untraced") {
      game.untraced_files.insert(names.begin(), names.end());
    }
    for (const std::string& word : note->command) {
      if (word.starts_with("-D")) {
        game.definitions.insert(without_folders(word.substr(2)));
      }
    }
  }

  std::string without_folders(const std::string& text) const {
    return replaced(replaced(text, recipe_->one("build"), "$BUILD"), recipe_->one("source"),
                    "$SOURCE");
  }

  std::vector<std::string> parsing_flags_of(const CompileNote& note) {
    std::vector<std::string> flags;
    for (auto word = note.command.begin(); word + 1 != note.command.end(); ++word) {
      if (*word == "-isystem" || *word == "-iquote" || *word == "-include" || *word == "-I") {
        flags.insert(flags.end(), {*word, name_of(note.folder / word[1])});
      } else if (word->starts_with("-I")) {
        flags.insert(flags.end(), {"-I", name_of(note.folder / word->substr(2))});
      } else if (word->starts_with("-D") || word->starts_with("-U") || word->starts_with("-std=") ||
                 word->ends_with("signed-char")) {
        flags.push_back(without_folders(*word));
      }
    }
    return flags;
  }

  void add_sources(const CompileNote& note, BuildRecord::Game& game) {
    const fs::path& first = note.files.front().first;
    for (const auto& [file, digest] : note.files) {
      const std::string kind = file.extension();
      const bool is_source = is_batch(first)
                                 ? kind == ".c" || kind == ".cc" || kind == ".cpp" || kind == ".cxx"
                                 : file == first;
      if (is_source && !is_batch(file) && !is_in_any(real(file), playproof_)) {
        game.sources[name_of(file)] = parsing_flags_of(note);
      }
    }
  }

  /// The build tool has not seen a change to a file whose time is from before its last run. Such a
  /// file keeps the digest that it had then, and so leaves the runner stale.
  void add_uncompiled(const fs::path& file, const std::optional<BuildRecord>& last,
                      fs::file_time_type last_time) {
    const std::string name = name_of(file);
    const auto links_it = [&](const auto& game) { return game.second.libraries.contains(name); };
    const bool is_product = name.starts_with(BuildPlaces::generated) &&
                            std::none_of(record_.games.begin(), record_.games.end(), links_it);
    if (is_product || record_.inputs.contains(name) || is_in_any(real(file), machine_) ||
        !fs::exists(file)) {
      return;
    }
    const bool is_unseen =
        last && last->inputs.contains(name) && fs::last_write_time(file) < last_time;
    add_input(file, {is_unseen ? last->inputs.at(name).digest
                               : content_digest(contents_if_any(file).value_or("")),
                     true});
  }

  const Recipe* recipe_;
  fs::path source_;
  BuildPlaces places_;
  std::vector<fs::path> machine_;
  std::vector<fs::path> playproof_;
  std::map<fs::path, fs::path> real_paths_;
  std::set<fs::path> objects_;
  BuildRecord record_;
};

std::string source_holding(std::string_view text) {
  std::string source =
      "// Generated by playproof_recorder.\n[[gnu::used, gnu::retain, gnu::section(\"" +
      std::string(record_section) + "\")]] static const char record[] =\n\"";
  for (const unsigned char c : text) {
    if (c < ' ' || c > '~' || c == '"' || c == '\\' || c == '?') {
      source += {'\\', static_cast<char>('0' + c / 64), static_cast<char>('0' + c / 8 % 8),
                 static_cast<char>('0' + c % 8)};
    } else {
      source += static_cast<char>(c);
    }
    source += c == '\n' ? "\"\n\"" : "";
  }
  return source + "\";\n";
}

}  // namespace

void write_record(const fs::path& recipe_file) {
  const Recipe recipe(recipe_file);
  const fs::path file = fs::path(recipe_file).replace_extension(".txt");
  RecordMaker maker(recipe);
  for (const std::string& game : recipe.all("games")) {
    maker.add_game(game);
  }
  std::error_code error;
  maker.add_the_rest(record_from(contents_if_any(file).value_or("")),
                     fs::last_write_time(file, error));
  const std::string text = text_of(maker.record());
  write(file, text);
  const fs::path source_file = fs::path(recipe_file).replace_extension(".cpp");
  if (const std::string source = source_holding(text); contents_if_any(source_file) != source) {
    write(source_file, source);
  }
}

}  // namespace playproof::recorder
