#include "layers/web/plan.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "playproof/words.hpp"

#include "core/hash_trail.hpp"
#include "core/tape/format.hpp"
#include "layers/web/browser.hpp"
#include "layers/web/tapes.hpp"
#include "project/build/own_build.hpp"
#include "project/build/web_build.hpp"

namespace playproof {
namespace {

constexpr const char* hashes_job = "hashes";

CheckResult judge_trail(const GamePlan& plan, const std::string& name, const std::string& text,
                        const std::string& in_browser) {
  const std::string native = hash_trail(plan.project, text);
  if (native == in_browser) {
    return {.name = name, .status = Status::passed};
  }
  const std::vector<std::string_view> ours = split(native, '\n');
  const std::vector<std::string_view> theirs = split(in_browser, '\n');
  const auto [own, other] = std::ranges::mismatch(ours, theirs);
  CheckResult result{.name = name,
                     .expected = own == ours.end() ? "the end" : std::string(*own),
                     .happened = other == theirs.end() ? "nothing" : std::string(*other),
                     .replay = command_beside_report(
                         plan.project, {"verify", plan.game().name, "--layer", web_layer}),
                     .tape = plan.folder(web_layer) / (safe_file_name(name) + ".tape")};
  result.message =
      fmt::format("natively {}, but in the browser {}", result.expected, result.happened);
  write_file(result.tape, text);
  return result;
}

std::vector<CheckResult> compare_hashes(const GamePlan& plan) {
  std::vector<web::WholeTape> tapes = web::whole_witnesses(plan.project, plan.game());
  std::ranges::move(web::whole_scenes(plan.project, plan.game()), std::back_inserter(tapes));
  std::erase_if(tapes, [&](const web::WholeTape& tape) {
    return !plan.all_stages && std::ranges::count(plan.stages, tape.stage, &StageSurvey::name) == 0;
  });
  tapes.push_back({"launch", "", format_setup({.game = plan.game().name}) + "wait 600\n"});
  std::vector<std::string> texts(tapes.size());
  std::ranges::transform(tapes, texts.begin(), &web::WholeTape::text);
  const std::vector<std::string> trails =
      web::ask_browser(web_module_beside(runner_program(), plan.game().name),
                       "(game, tape) => game.hashTrail(tape)", texts);
  std::vector<CheckResult> results;
  results.reserve(trails.size());
  for (std::size_t i = 0; i < tapes.size(); ++i) {
    results.push_back(
        judge_trail(plan, fmt::format("{}/{}", hashes_job, tapes[i].name), texts[i], trails.at(i)));
  }
  return results;
}

}  // namespace

std::vector<Job> plan_web(const GamePlan& plan) {
  return {{.name = hashes_job,
           .stage = plan.all_stages ? "" : plan.stages.front().name,
           .run = [&plan] { return compare_hashes(plan); },
           .reads = {{plan.project.witnesses_folder(plan.game()), ".tape"},
                     {plan.project.golden_folder(plan.game()), ".tape"}}}};
}

}  // namespace playproof
