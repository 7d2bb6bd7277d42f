#include "layers/unit/catch_report.hpp"

#include <utility>

#include <fmt/core.h>
#include <pugixml.hpp>

#include "playproof/words.hpp"

#include "platform/files.hpp"

namespace playproof {
namespace {

std::string text_in(pugi::xml_node node) {
  return std::string(trimmed(node.text().get()));
}

/// The compiler names a file as from the build folder.
std::string place_of(pugi::xml_node node) {
  std::string_view file = node.attribute("filename").value();
  while (file.starts_with("./") || file.starts_with("../")) {
    file.remove_prefix(file.find('/') + 1);
  }
  return fmt::format("{}:{}", shown(file), node.attribute("line").value());
}

CaseReport::Miss failed_expression(pugi::xml_node expression) {
  const std::string original = text_in(expression.child("Original"));
  CaseReport::Miss miss{.place = place_of(expression),
                        .happened = text_in(expression.child("Expanded"))};
  // Between assertions, Catch2 reports one that is not there, in braces.
  if (!original.starts_with('{')) {
    miss.assertion = fmt::format("{}( {} )", expression.attribute("type").value(), original);
  }
  for (const char* cause : {"Exception", "FatalErrorCondition"}) {
    if (const pugi::xml_node told = expression.child(cause); !told.empty()) {
      miss.happened = text_in(told);
    }
  }
  return miss;
}

void gather_misses(pugi::xml_node parent, std::vector<CaseReport::Miss>& misses) {
  std::vector<std::string> notes;
  for (const pugi::xml_node node : parent.children()) {
    const std::string_view kind = node.name();
    if (kind == "Section") {
      gather_misses(node, misses);
    } else if (kind == "Info") {
      notes.push_back(text_in(node));
    } else if (kind == "Expression" && !node.attribute("success").as_bool()) {
      misses.emplace_back(failed_expression(node)).notes = std::exchange(notes, {});
    } else if (kind == "Failure" || kind == "Exception" || kind == "FatalErrorCondition") {
      misses.push_back({place_of(node), "", text_in(node), std::exchange(notes, {})});
    }
  }
}

}  // namespace

CaseReport read_case_report(std::string_view xml, std::string_view case_name) {
  pugi::xml_document document;
  document.load_buffer(xml.data(), xml.size());
  const pugi::xml_node totals = document.document_element().child("OverallResults");
  const pugi::xml_node own = document.find_node([&](pugi::xml_node node) {
    return node.name() == std::string_view("TestCase") &&
           trimmed(node.attribute("name").value()) == trimmed(case_name);
  });
  const pugi::xml_node result = own.child("OverallResult");

  CaseReport report{
      .ended = !result.empty() && !totals.empty(),
      .succeeded = result.attribute("success").as_bool(),
      .skipped = result.attribute("skips").as_int() > 0,
      .absent = own.empty() && !totals.empty(),
      .output = text_in(result.child("StdOut")) + "\n" + text_in(result.child("StdErr"))};
  for (const char* count : {"successes", "failures", "expectedFailures"}) {
    report.assertions += totals.attribute(count).as_int();
  }
  gather_misses(own, report.misses);
  return report;
}

}  // namespace playproof
