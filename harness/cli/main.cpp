#include "cli/main.hpp"

#include <CLI/CLI.hpp>

#include "playproof/words.hpp"

#include "cli/commands.hpp"
#include "layers/table.hpp"
#include "platform/log.hpp"
#include "report/report.hpp"

// Subcommand's members are here too, so that only one file has to compile CLI11.
namespace playproof {
namespace {

constexpr std::array command_adders{
    add_try_command,      add_verify_command,  add_list_command,      add_run_command,
    add_reach_command,    add_witness_command, add_monkey_command,    add_compare_command,
    add_bisect_command,   add_probes_command,  add_keep_command,      add_mutate_command,
    add_golden_command,   add_diff_command,    add_model_command,     add_merge_command,
    add_play_command,     add_lint_command,    add_doctor_command,    add_new_command,
    add_bench_command,    add_base_command,    add_elsewhere_command, add_mutant_command,
    add_sanitized_command};

constexpr std::array<std::string_view, 11> commands_with_verdicts{
    "verify", "run",    "reach",  "witness", "monkey", "compare",
    "keep",   "mutate", "golden", "lint",    "probes"};

struct Loudness {
  bool quiet = false;
  bool verbose = false;
};

std::vector<CLI::App*> commands_below(CLI::App& app) {
  return app.get_subcommands([](CLI::App*) { return true; });
}

/// Every command takes these, so that they may stand anywhere on the line.
void add_shared_options(CLI::App& app, Invocation& invocation, Loudness& loudness) {
  app.add_option("--project", invocation.project_folder,
                 "The folder with playproof.toml (default: the nearest one)");
  app.add_flag("--json", invocation.json, "Print only JSON on stdout");
  app.add_flag("-q,--quiet", loudness.quiet, "Show no progress");
  app.add_flag("-v,--verbose", loudness.verbose, "Show every check as it ends");
  for (CLI::App* command : commands_below(app)) {
    add_shared_options(*command, invocation, loudness);
  }
}

/// CLI11 says only that a word was not expected; this finds the nearest that would have been.
std::string explain(CLI::App& app, const CLI::ParseError& error) {
  CLI::App* deepest = &app;
  std::string path = app.get_name();
  while (!deepest->get_subcommands().empty()) {
    deepest = deepest->get_subcommands().front();
    path += " " + deepest->get_name();
  }
  std::string cause = error.what();
  const std::vector<std::string> extra = app.remaining(true);
  std::vector<std::string> known;
  if (!extra.empty() && extra.front().starts_with('-')) {
    for (const CLI::Option* option : deepest->get_options()) {
      for (const std::string& name : option->get_lnames()) {
        known.push_back("--" + name);
      }
    }
    cause = unknown_name("option", extra.front(), known);
  } else if (!extra.empty() && !commands_below(*deepest).empty()) {
    for (const CLI::App* command : commands_below(*deepest)) {
      known.push_back(command->get_name());
    }
    cause = unknown_name("command", extra.front(), known);
  }
  return cause + "\nSee: " + path + " --help";
}

/// The last value that an option was given, even on a line that could not be parsed to its end.
std::string typed_value(const CLI::App& command, const std::string& name) {
  const CLI::Option* option = command.get_option_no_throw(name);
  return option == nullptr || option->results().empty() ? "" : option->results().back();
}

void withdraw_passes(const Subcommand::Choice& choice) {
  for (const auto& [command, subfolder] : choice.report_folders) {
    std::string root = typed_value(*command, "--project");
    for (const CLI::App* app = command->get_parent(); app != nullptr && root.empty();
         app = app->get_parent()) {
      root = typed_value(*app, "--project");
    }
    if (const std::string out = typed_value(*command, "--out"); command->parsed()) {
      withdraw_pass(
          out.empty() ? likely_out_folder(root.empty() ? default_project_root() : fs::path(root)) /
                            subfolder
                      : fs::path(out));
    }
  }
}

/// An empty value is most often a variable that was never set. Only these two mean what they say.
CLI::Option* refusing_empty(CLI::Option* option) {
  const std::string name = option->get_name();
  return name == "--out" || name == "--shard"
             ? option
             : option->each([name](const std::string& word) {
                 if (word.empty()) {
                   throw BadInput(name + " is given an empty value");
                 }
               });
}

ExitStatus parse_and_run(CLI::App& app, std::span<char*> words, const Subcommand::Choice& chosen,
                         Invocation& invocation) {
  Loudness loudness;
  add_shared_options(app, invocation, loudness);
  try {
    app.parse(static_cast<int>(words.size()), words.data());
  } catch (const CLI::Success& request) {
    app.exit(request);
    return ExitStatus::held;
  } catch (const CLI::ParseError& error) {
    throw BadInput(explain(app, error));
  }
  if (!chosen.action) {
    throw BadInput("a command is missing\n" + app.help());
  }
  if (loudness.quiet || loudness.verbose) {
    set_verbosity(loudness.verbose ? Verbosity::verbose : Verbosity::quiet);
  }
  invocation.gives_verdict =
      std::ranges::count(commands_with_verdicts, app.get_subcommands().front()->get_name()) > 0;
  reserve_stdout();
  return chosen.action(invocation);
}

/// Sets a program's words aside, in which CLI11 would see lists.
std::span<char*> own_words(std::span<char*> words, Invocation& invocation) {
  const auto dashes = std::ranges::find(words, std::string_view("--"));
  const auto takes_program = [](std::string_view word) {
    return word == "try" || word.starts_with("--program");
  };
  if (dashes == words.end() || std::none_of(words.begin(), dashes, takes_program)) {
    return words;
  }
  invocation.words_after_dashes.assign(dashes + 1, words.end());
  return {words.begin(), dashes};
}

ExitStatus dispatch(int argc, char** argv, Invocation& invocation) {
  CLI::App app("Verifies games before a merge.", fs::path(argv[0]).filename().string());
  app.set_version_flag("--version", "playproof " PLAYPROOF_VERSION);
  Subcommand::Choice chosen;
  Subcommand program(app, chosen, invocation.layers);
  for (const auto add_command : command_adders) {
    add_command(program);
  }
  try {
    return parse_and_run(app, own_words({argv, argv + argc}, invocation), chosen, invocation);
  } catch (const std::exception&) {
    try {
      withdraw_passes(chosen);
    } catch (const std::exception& error) {
      log_error(error.what());
    }
    throw;
  }
}

}  // namespace

Subcommand Subcommand::add_subcommand(const std::string& name, const std::string& help) {
  app_->require_subcommand(0, 1);
  return {*app_->add_subcommand(name, help), *chosen_, layers_};
}

void Subcommand::flag(const std::string& name, bool& target, const std::string& help) {
  app_->add_flag(name, target, help);
}

void Subcommand::text(const std::string& name, std::string& target, const std::string& help) {
  CLI::Option* option = app_->add_option(name, target, help);
  if (name.starts_with('-')) {
    refusing_empty(option);
  }
}

void Subcommand::text(const std::string& name, std::optional<std::string>& target,
                      const std::string& help) {
  refusing_empty(app_->add_option(name))
      ->description(help)
      ->each([&target](const std::string& word) { target = word; })
      ->type_name("TEXT");
}

void Subcommand::writes_report(const std::string& subfolder) {
  chosen_->report_folders[app_] = subfolder;
}

void Subcommand::hide() {
  app_->group("");
}

void Subcommand::required(const std::string& name, std::string& target, const std::string& help) {
  app_->add_option(name, target, help)->required();
}

void Subcommand::list(const std::string& name, std::vector<std::string>& target,
                      const std::string& help) {
  CLI::Option* option = refusing_empty(app_->add_option(name, target, help));
  if (name.starts_with('-')) {
    option->delimiter(',')->allow_extra_args(false);
  }
}

void Subcommand::each(const std::string& name, const std::string& help,
                      const std::function<void(const std::string&)>& take) {
  app_->add_option_function<std::vector<std::string>>(
          name, [take](const auto& words) { std::ranges::for_each(words, take); }, help)
      ->delimiter(',')
      ->allow_extra_args(false);
}

void Subcommand::repeated(const std::string& name, std::vector<std::string>& target,
                          const std::string& help) {
  refusing_empty(app_->add_option(name, target, help))->allow_extra_args(false);
}

void Subcommand::number(const std::string& name, std::optional<std::int64_t>& target,
                        std::int64_t lowest, std::int64_t highest, const std::string& help) {
  const auto take = [=, &target](const std::string& word) {
    target = to_integer(word);
    if (!target || *target < lowest || *target > highest) {
      throw BadInput(name + " must be a whole number from " + std::to_string(lowest) + " to " +
                     std::to_string(highest) + ", not \"" + word + "\"");
    }
  };
  app_->add_option(name)->description(help)->each(take)->type_name("N");
}

void Subcommand::action(Action run) {
  app_->callback([chosen = chosen_, run = std::move(run)] { chosen->action = run; });
}

int run_command_line(int argc, char** argv, std::vector<GameEntry> (*games)(), Layers layers) {
  ExitStatus status = ExitStatus::bad_input;
  try {
    Invocation invocation(games(), layers);
    status = dispatch(argc, argv, invocation);
  } catch (const MachineLacks& error) {
    log_error(error.what());
    status = ExitStatus::machine_lacks;
  } catch (const std::bad_alloc&) {
    log_error("out of memory");
    status = ExitStatus::machine_lacks;
  } catch (const std::exception& error) {
    log_error(error.what());
  }
  return static_cast<int>(status);
}

int run_command_line(int argc, char** argv, std::vector<GameEntry> (*games)()) {
  return run_command_line(argc, argv, games, standard_layers());
}

}  // namespace playproof
