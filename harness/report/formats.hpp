#pragma once

#include <string>

#include "report/bundle.hpp"
#include "report/report.hpp"

// The text of each file in a report's folder.
namespace playproof {

inline constexpr int report_format_version = 1;

std::string format_report_json(const Report& report, const Bundle& bundle);
std::string format_junit(const Report& report);
std::string format_summary(const Report& report);
std::string format_page(const Report& report, const Bundle& bundle);

/// What a person needs to know of a check that did not pass, as plain lines.
std::string format_evidence(const CheckResult& check);

}  // namespace playproof
