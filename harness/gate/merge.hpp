#pragma once

#include <span>

#include "project/jobs/layer.hpp"
#include "report/report.hpp"

namespace playproof {

/// Joins the reports in these folders. Those of one command must be all of its shards, each once,
/// finished and with one stamp; each thing that is amiss becomes a failed check. Throws BadInput if
/// no folder holds a report.
Report merge_reports(Layers layers, std::span<const fs::path> folders);

}  // namespace playproof
