#include <cmath>

#include <fmt/core.h>

#include "playproof/error.hpp"

#include "platform/json.hpp"
#include "report/formats.hpp"

namespace playproof {
namespace {

double to_the_millisecond(double seconds) {
  return std::isfinite(seconds) ? std::round(seconds * 1000) / 1000 : 0;
}

/// `bundle` is null for JSON that belongs to no folder.
Json check_json(const CheckResult& check, const Bundle* bundle) {
  Json json{{"game", check.game},
            {"layer", check.layer},
            {"name", check.name},
            {"status", name_of(check.status)},
            {"message", check.message},
            {"seconds", to_the_millisecond(check.seconds)},
            {"tape", check.tape.empty() ? Json() : Json(shown(check.tape))}};
  const auto add_text = [&](const char* key, const std::string& text) {
    if (!text.empty()) {
      json[key] = text;
    }
  };
  add_text("tape_in_report", bundle != nullptr ? bundle->place_of(check.tape) : "");
  add_text("expected", check.expected);
  add_text("happened", check.happened);
  add_text("details", check.details);
  add_text("replay", check.replay);
  add_text("portable_replay", check.portable_replay);
  for (const auto& [role, file] : check.pictures) {
    const std::string place = bundle != nullptr ? bundle->place_of(file) : shown(file);
    if (!place.empty()) {
      json["pictures"].push_back({{"role", role}, {"file", place}});
    }
  }
  for (const auto& [name, value] : spelled(check.facts)) {
    json["facts"][name] = value;
  }
  return json;
}

std::string dump_report(const Report& report, const Bundle* bundle, int indent) {
  const Stamp& stamp = report.stamp;
  Json json{{"format", report_format_version},
            {"passed", passed(report)},
            {"stamp", to_string(stamp)},
            {"stamp_parts",
             {{"commit", stamp.commit},
              {"binary", stamp.binary},
              {"data", stamp.data},
              {"sources", stamp.sources}}},
            {"command", report.command},
            {"finished", report.finished},
            {"seconds", to_the_millisecond(report.seconds)},
            {"deep_left_out", report.deep_left_out}};
  if (report.shard) {
    json["shard"] = {{"index", report.shard->index}, {"count", report.shard->count}};
  }
  if (!report.base.empty()) {
    json["base"] = report.base;
  }
  if (!report.runner.empty()) {
    json["runner"] = report.runner;
    json["local_runner"] = report.local_runner;
  }
  if (!report.planned.empty()) {
    json["planned"] = report.planned;
  }
  Json& checks = json["checks"] = Json::array();
  for (const CheckResult& check : report.checks) {
    checks.push_back(check_json(check, bundle));
    if (!report.planned.empty()) {
      checks.back()["job"] = check.job;
    }
  }
  return json_text(json, indent);
}

/// A report may have been downloaded, so it may name only files of its own folder.
std::string file_in(const fs::path& folder, const std::string& place) {
  const fs::path file = folder / place;
  const fs::path relative = fs::weakly_canonical(fs::absolute(file))
                                .lexically_relative(fs::canonical(fs::absolute(folder / ".")));
  if (relative.empty() || *relative.begin() == "..") {
    throw BadInput(fmt::format("\"{}\" lies outside the report's folder", place));
  }
  return file.string();
}

CheckResult check_from(const Json& json, const fs::path& folder) {
  CheckResult check{.game = json.at("game"),
                    .layer = json.at("layer"),
                    .name = json.at("name"),
                    .status = status_named(json.at("status").get<std::string>()),
                    .message = json.at("message"),
                    .expected = json.value("expected", ""),
                    .happened = json.value("happened", ""),
                    .details = json.value("details", ""),
                    .replay = json.value("replay", ""),
                    .seconds = json.at("seconds"),
                    .job = json.value("job", ""),
                    .portable_replay = json.value("portable_replay", "")};
  if (json.contains("tape_in_report")) {
    check.tape = file_in(folder, json.at("tape_in_report"));
  }
  for (const Json& picture : json.value("pictures", Json::array())) {
    check.pictures.push_back({picture.at("role"), file_in(folder, picture.at("file"))});
  }
  const Json facts = json.value("facts", Json::object());
  SpelledFacts texts;
  for (const auto& fact : facts.items()) {
    texts.emplace_back(fact.key(), fact.value().get<std::string>());
  }
  check.facts = read_facts(check.layer, texts);
  return check;
}

Report report_from(const Json& json, const fs::path& folder) {
  if (json.at("format") != report_format_version) {
    throw BadInput(fmt::format("its format is {}, and this playproof reads format {}",
                               json.at("format").dump(), report_format_version));
  }
  const Json& stamp = json.at("stamp_parts");
  Report report{.command = json.at("command"),
                .stamp = {.commit = stamp.at("commit"),
                          .binary = stamp.at("binary"),
                          .data = stamp.at("data"),
                          .sources = stamp.at("sources")},
                .finished = json.at("finished"),
                .deep_left_out = json.at("deep_left_out"),
                .seconds = json.at("seconds"),
                .base = json.value("base", ""),
                .planned = json.value("planned", std::vector<std::string>()),
                .runner = json.value("runner", ""),
                .local_runner = json.value("local_runner", "")};
  if (json.at("stamp") != to_string(report.stamp)) {
    throw BadInput("its stamp does not match its stamp_parts");
  }
  if (json.contains("shard")) {
    report.shard = Shard{json.at("shard").at("index"), json.at("shard").at("count")};
  }
  for (const Json& check : json.at("checks")) {
    report.checks.push_back(check_from(check, folder));
  }
  return report;
}

}  // namespace

std::string to_json(const Report& report) {
  return dump_report(report, nullptr, -1);
}

std::string format_report_json(const Report& report, const Bundle& bundle) {
  return dump_report(report, &bundle, 1) + '\n';
}

Report read_report(const fs::path& folder) {
  const fs::path file = folder / "report.json";
  const std::string text = read_file(file);
  try {
    return report_from(Json::parse(text), folder);
  } catch (const Json::exception& error) {
    throw BadInput(Place{shown(file)}, fmt::format("not a playproof report: {}", error.what()));
  } catch (const BadInput& error) {
    throw BadInput(Place{shown(file)}, error.what());
  }
}

}  // namespace playproof
