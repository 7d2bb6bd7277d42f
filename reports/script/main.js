// Fills in the page from the report that it carries.
import { showApproval } from "./approval.js";
import { showAttention, showLinkedCheck } from "./cards.js";
import { showConsequences } from "./consequences.js";
import { counted, factOf, pageData, tally } from "./data.js";
import { byId } from "./dom.js";
import { listenForShortcuts } from "./keys.js";
import { memory, remember } from "./memory.js";
import { showOverview } from "./overview.js";
import { showScreens } from "./screens.js";

/** @typedef {import("./data.js").Report} Report */

/**
 * @param {Report} report
 * @returns {{status: string, title: string, counts: string}}
 */
function verdictOf({ base, checks, finished, passed, seconds }) {
  if (base) {
    const title = `${counted(checks.length, "golden")} changed since ${base}`;
    return { status: passed ? "changed" : "failed", title, counts: "" };
  }
  if (!finished) {
    return {
      status: "undecided",
      title: "Did not finish",
      counts: "The run is under way, or was stopped.",
    };
  }
  const counts = `${tally(checks) || "No checks"} in ${seconds.toFixed(1)} s.`;
  return { status: passed ? "passed" : "failed", title: passed ? "Passed" : "Failed", counts };
}

/** @param {Report} report */
function showHeader(report) {
  const { status, title, counts } = verdictOf(report);
  const byDrift = report.checks.filter((check) => factOf(check, "tolerance") === "drift").length;
  const notes = [
    counts,
    report.deep_left_out > 0 && `${counted(report.deep_left_out, "deep check")} left out.`,
    byDrift > 0 && `${counted(byDrift, "shot")} compared with the drift tolerance.`,
    report.shard && `This is shard ${report.shard.index} of ${report.shard.count}.`,
  ];
  const { commit } = report.stamp_parts;
  document.title = `${title} · playproof`;
  byId("verdict").textContent = title;
  byId("verdict").className = status;
  byId("counts").textContent = notes.filter(Boolean).join(" ");
  byId("origin").textContent = `playproof ${report.command}${commit && ` at ${commit}`}`;
}

function followTheme() {
  const { dataset } = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)");
  const followSystem = () => {
    dataset.theme = memory.theme || (system.matches ? "dark" : "light");
  };
  followSystem();
  system.addEventListener("change", followSystem);
  byId("theme").addEventListener("click", () => {
    remember({ theme: dataset.theme === "dark" ? "light" : "dark" });
    followSystem();
  });
}

/** @param {Report} report */
function showReport(report) {
  followTheme();
  showHeader(report);
  showScreens(report.checks);
  showConsequences(report.checks);
  showAttention(report);
  showLinkedCheck(report.checks);
  addEventListener("hashchange", () => showLinkedCheck(report.checks));
  byId("overview").hidden = report.base !== undefined || report.checks.length === 0;
  byId("matrix").hidden = byId("overview").hidden;
  if (!byId("overview").hidden) {
    showOverview(report.checks);
  }
  showApproval();
  listenForShortcuts();
}

showReport(pageData().report);
