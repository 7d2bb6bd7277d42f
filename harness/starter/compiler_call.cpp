#include "starter/compiler_call.hpp"

#include <optional>
#include <utility>

#include "playproof/words.hpp"

namespace playproof {
namespace {

bool starts_with_any(std::string_view word, std::string_view starts) {
  return std::ranges::any_of(split(starts, ' '),
                             [&](std::string_view start) { return word.starts_with(start); });
}

/// The rest tell of warnings, debugging, speed, hardening or linking, which the project decides.
bool changes_meaning(std::string_view option) {
  return starts_with_any(option, "-std= -ansi -f -m -U -Wno-") &&
         !starts_with_any(
             option,
             "-flto -ffat-lto -fno-fat-lto -fuse- -fPI -fpi -fno-PI -fno-pi -fsanitize "
             "-fprofile -ftest-coverage -fdiagnostics -fcolor -fmessage -fstack- "
             "-fvisibility -ffile-prefix -fdebug- -fmacro-prefix -fomit- -fno-omit- "
             "-ffunction-sections -fdata-sections -fpch -fcf-protection -ffp-contract "
             "-fmodule -fdeps -fwhole-program -m32 -m64 -U_FORTIFY");
}

/// With the words of each `@FILE` in its place.
std::vector<std::string> expanded(std::span<const std::string> words, const fs::path& folder) {
  std::vector<std::string> all;
  for (const std::string& word : words) {
    if (word.starts_with('@') && fs::is_regular_file(folder / word.substr(1))) {
      const std::vector<std::string> more = words_in_command(read_file(folder / word.substr(1)));
      all.insert(all.end(), more.begin(), more.end());
    } else {
      all.push_back(word);
    }
  }
  return all;
}

class CallReader {
 public:
  CallReader(std::vector<std::string> words, const fs::path& folder, bool is_cxx)
      : words_(std::move(words)), folder_(folder), driver_is_cxx_(is_cxx) {}

  CompilerCall read() {
    call_.makes = CompilerCall::Makes::program;
    for (; at_ < words_.size(); ++at_) {
      if (!words_[at_].starts_with('-')) {
        read_input(path_of(words_[at_]));
      } else if (!read_compiling_option()) {
        read_other_option();
      }
    }
    const bool links = call_.makes != CompilerCall::Makes::objects;
    for (Unit& unit : call_.units) {
      const fs::path usual = folder_ / unit.file.filename().replace_extension(".o");
      flags_.object = links ? fs::path() : call_.output.empty() ? usual : call_.output;
      flags_.file = unit.file;
      flags_.is_cxx = unit.is_cxx;
      unit = flags_;
    }
    call_.output = call_.output.empty() ? folder_ / "a.out" : call_.output;
    call_.makes =
        only_asks_ || call_.output == "/dev/null" ? CompilerCall::Makes::nothing : call_.makes;
    return std::move(call_);
  }

 private:
  fs::path path_of(const std::string& word) const {
    std::error_code ignored;
    const fs::path path = fs::weakly_canonical(folder_ / word, ignored);
    return path.has_filename() ? path : path.parent_path();
  }

  /// Of `-IFOLDER` or `-I FOLDER`.
  std::optional<std::string> value_of(std::string_view option) {
    const std::string& word = words_[at_];
    if (!word.starts_with(option)) {
      return std::nullopt;
    }
    if (word.size() > option.size()) {
      return word.substr(option.size());
    }
    return at_ + 1 < words_.size() ? words_[++at_] : "";
  }

  void read_input(const fs::path& file) {
    if (language_ == "c" || language_ == "c++") {
      call_.units.push_back({file, language_ == "c++"});
    } else if (language_.ends_with("-header")) {
      only_asks_ = true;
    } else if (is_c_source(file) || is_cxx_source(file)) {
      call_.units.push_back({file, driver_is_cxx_ || is_cxx_source(file)});
    } else {
      call_.inputs.push_back(file);
    }
  }

  bool read_compiling_option() {
    for (const char* option : {"-I", "-isystem", "-idirafter"}) {
      if (const auto folder = value_of(option)) {
        add_once(flags_.include_folders, path_of(*folder));
        return true;
      }
    }
    if (const auto folder = value_of("-iquote")) {
      add_once(flags_.quoted_folders, path_of(*folder));
    } else if (const auto header = value_of("-include")) {
      // One that is not here is looked for as any header is.
      flags_.forced_includes.push_back(fs::exists(path_of(*header)) ? path_of(*header)
                                                                    : fs::path(*header));
    } else if (const auto definition = value_of("-D")) {
      if (!starts_with_any(*definition, "main= _FORTIFY_SOURCE _GLIBCXX_DEBUG")) {
        add_once(flags_.definitions, *definition);
      }
    } else if (const auto name = value_of("-U")) {
      std::erase_if(flags_.definitions, [&](const std::string& each) {
        return each == *name || each.starts_with(*name + "=");
      });
    } else if (changes_meaning(words_[at_])) {
      flags_.options.push_back(words_[at_]);
    } else {
      return false;
    }
    return true;
  }

  void read_other_option() {
    const std::string word = words_[at_];
    const auto is_any = [&](std::string_view options) {
      return std::ranges::count(split(options, ' '), word) > 0;
    };
    if (word == "-c") {
      call_.makes = CompilerCall::Makes::objects;
    } else if (is_any("-shared -r") && call_.makes == CompilerCall::Makes::program) {
      call_.makes = CompilerCall::Makes::library;
    } else if (is_any("-E -S -M -MM -")) {
      only_asks_ = true;
    } else if (is_any("-MF -MT -MQ -Xlinker -Xclang -Xpreprocessor -isysroot -target -u -z -T")) {
      ++at_;
    } else if (word == "-pthread") {
      call_.inputs.emplace_back("-lpthread");
    } else if (const auto output = value_of("-o")) {
      call_.output = path_of(*output);
    } else if (const auto language = value_of("-x")) {
      language_ = *language;
    } else if (const auto folder = value_of("-L")) {
      call_.library_folders.push_back(path_of(*folder));
    } else if (const auto library = value_of("-l")) {
      call_.inputs.push_back("-l" + *library);
    }
  }

  std::vector<std::string> words_;
  const fs::path& folder_;
  bool driver_is_cxx_;
  std::size_t at_ = 0;
  std::string language_;
  bool only_asks_ = false;
  Unit flags_;
  CompilerCall call_;
};

CompilerCall archiver_call(const std::vector<std::string>& words, const fs::path& folder) {
  CompilerCall call{CompilerCall::Makes::library};
  for (const std::string& word : words) {
    const fs::path file = fs::weakly_canonical(folder / word);
    if (!call.output.empty()) {
      call.inputs.push_back(file);
    } else if (word.ends_with(".a")) {
      call.output = file;
    }
  }
  return call;
}

}  // namespace

CompilerCall compiler_call_of(std::span<const std::string> words, const fs::path& folder) {
  auto program = std::ranges::find_if(words, [](auto& word) { return !tool_called(word).empty(); });
  program = program == words.end() ? words.begin() : program;
  if (program == words.end()) {
    return {};
  }
  const std::string tool = tool_called(*program);
  std::vector<std::string> arguments = expanded({program + 1, words.end()}, folder);
  return tool == "ar" ? archiver_call(arguments, folder)
                      : CallReader(std::move(arguments), folder, tool.ends_with("++")).read();
}

std::string tool_called(const fs::path& program) {
  const std::string name = program.filename();
  std::vector<std::string_view> parts = split(name, '-');
  if (parts.size() > 1 && to_number(parts.back())) {
    parts.pop_back();
  }
  const std::vector<std::string_view> tools = split("ar c++ c89 c99 cc clang clang++ g++ gcc", ' ');
  return name.starts_with('-') || parts.empty() || std::ranges::count(tools, parts.back()) == 0
             ? ""
             : std::string(parts.back());
}

std::vector<std::string> words_in_command(std::string_view line) {
  std::vector<std::string> words;
  bool in_word = false;
  char quote = 0;
  for (std::size_t i = 0; i < line.size(); ++i) {
    const char c = line[i];
    if (quote == 0 && (c == ' ' || c == '\t' || c == '\n' || c == '\r')) {
      in_word = false;
      continue;
    }
    if (!std::exchange(in_word, true)) {
      words.emplace_back();
    }
    const bool escapes =
        c == '\\' && quote != '\'' && i + 1 < line.size() &&
        (quote == 0 || std::string_view("\"\\$`").find(line[i + 1]) != std::string::npos);
    if (escapes) {
      words.back() += line[++i];
    } else if (c == quote || (quote == 0 && (c == '"' || c == '\''))) {
      quote = c == quote ? '\0' : c;
    } else {
      words.back() += c;
    }
  }
  return words;
}

}  // namespace playproof
