#include <algorithm>
#include <memory>
#include <optional>
#include <span>

#include <dwarf.h>
#include <elfutils/libdw.h>
#include <fcntl.h>

#include "platform/descriptor.hpp"
#include "project/build/source_names.hpp"
#include "tracing/calls.hpp"

namespace playproof {
namespace {

/// An inlined call of up to this much code, such as std::clamp, is part of the line that makes it.
constexpr std::uint64_t most_inlined_bytes = 400;
/// Registers may be shuffled between a statement's mark and the call that begins its block.
constexpr std::uint64_t most_bytes_before_call = 64;

struct CodeRange {
  std::uint64_t begin = 0;
  std::uint64_t end = 0;
};

struct LineRow {
  std::uint64_t address = 0;
  const char* file = nullptr;
  int line = 0;
  int column = 0;
  bool begins_statement = false;
  bool ends_sequence = false;
};

std::vector<CodeRange> ranges_of(Dwarf_Die& entry) {
  std::vector<CodeRange> ranges;
  Dwarf_Addr base = 0;
  CodeRange range;
  for (std::ptrdiff_t at = 0;
       (at = dwarf_ranges(&entry, at, &base, &range.begin, &range.end)) > 0;) {
    ranges.push_back(range);
  }
  return ranges;
}

std::vector<LineRow> rows_of(Dwarf_Die& unit) {
  Dwarf_Lines* lines = nullptr;
  std::size_t count = 0;
  std::vector<LineRow> rows(dwarf_getsrclines(&unit, &lines, &count) == 0 ? count : 0);
  for (std::size_t i = 0; i < rows.size(); ++i) {
    Dwarf_Line* line = dwarf_onesrcline(lines, i);
    rows[i].file = dwarf_linesrc(line, nullptr, nullptr);
    dwarf_lineaddr(line, &rows[i].address);
    dwarf_lineno(line, &rows[i].line);
    dwarf_linecol(line, &rows[i].column);
    dwarf_linebeginstatement(line, &rows[i].begins_statement);
    dwarf_lineendsequence(line, &rows[i].ends_sequence);
  }
  return rows;
}

std::span<const TracedCall> calls_within(std::span<const TracedCall> calls, CodeRange range) {
  return {
      std::ranges::lower_bound(calls, range.begin, {}, &TracedCall::address),
      std::ranges::lower_bound(calls, std::max(range.begin, range.end), {}, &TracedCall::address)};
}

class LineMapper {
 public:
  explicit LineMapper(SourceNames names) : names_(std::move(names)) {}

  void add_unit(Dwarf_Die& unit) {
    const auto is_traced = [&](CodeRange range) {
      return !calls_within(calls_.blocks, range).empty();
    };
    if (std::ranges::none_of(ranges_of(unit), is_traced) ||
        dwarf_getsrcfiles(&unit, &files_, nullptr) != 0) {
      return;
    }
    Dwarf_Attribute attribute;
    const char* folder = dwarf_formstring(dwarf_attr(&unit, DW_AT_comp_dir, &attribute));
    compiled_in_ = folder == nullptr ? "" : folder;
    add_entries_below(unit);
    const std::vector<LineRow> rows = rows_of(unit);
    for (std::size_t i = 0; i + 1 < rows.size(); ++i) {
      const LineRow& row = rows[i];
      if (row.ends_sequence || row.line == 0 || own_name(row.file).empty()) {
        continue;
      }
      if (const std::optional<Site> block = block_of(row, rows)) {
        const SourceLine line{own_name(row.file), row.line};
        LineSites& sites = (row.begins_statement ? lines_ : strays_)[line];
        sites.blocks.push_back(*block);
        sites.by_column.emplace_back(row.column, *block);
        add_comparisons(line, {row.address, rows[i + 1].address});
      }
    }
  }

  LineMap finish() {
    for (auto& [line, sites] : lines_) {
      // The optimiser moves code between blocks, but leaves the marks of statements where they
      // were.
      if (sites.blocks.empty()) {
        sites.blocks = strays_[line].blocks;
        sites.by_column = strays_[line].by_column;
      }
      for (std::vector<Site>* list : {&sites.blocks, &sites.comparisons}) {
        std::ranges::sort(*list);
        list->erase(std::unique(list->begin(), list->end()), list->end());
      }
    }
    std::erase_if(lines_, [](const auto& entry) { return entry.second.blocks.empty(); });
    return std::move(lines_);
  }

 private:
  const std::string& own_name(const char* file) {
    const auto [entry, fresh] = own_names_.try_emplace(file);
    if (fresh && file != nullptr) {
      entry->second = names_.name_of(file, compiled_in_);
    }
    return entry->second;
  }

  void add_comparisons(const SourceLine& line, CodeRange range) {
    std::vector<Site>& sites = lines_[line].comparisons;
    for (const TracedCall& call : calls_within(calls_.comparisons, range)) {
      sites.push_back(call.site);
    }
  }

  void add_inlined_call(Dwarf_Die& entry) {
    const auto number = [&](unsigned name) {
      Dwarf_Attribute attribute;
      Dwarf_Word value = 0;
      dwarf_formudata(dwarf_attr(&entry, name, &attribute), &value);
      return value;
    };
    const SourceLine line{
        own_name(dwarf_filesrc(files_, number(DW_AT_call_file), nullptr, nullptr)),
        static_cast<int>(number(DW_AT_call_line))};
    for (const CodeRange range : line.file.empty() ? std::vector<CodeRange>() : ranges_of(entry)) {
      if (range.end - range.begin <= most_inlined_bytes) {
        add_comparisons(line, range);
      }
    }
  }

  void add_entries_below(Dwarf_Die& parent) {
    Dwarf_Die entry;
    for (int status = dwarf_child(&parent, &entry); status == 0;
         status = dwarf_siblingof(&entry, &entry)) {
      if (dwarf_tag(&entry) == DW_TAG_inlined_subroutine) {
        add_inlined_call(entry);
      } else if (dwarf_tag(&entry) == DW_TAG_subprogram) {
        for (const CodeRange range : ranges_of(entry)) {
          functions_[range.end] = range;
        }
      }
      add_entries_below(entry);
    }
  }

  std::optional<Site> block_of(const LineRow& row, std::span<const LineRow> rows) const {
    const auto function = functions_.upper_bound(row.address);
    if (function == functions_.end() || function->second.begin > row.address ||
        function->second.begin == 0) {
      return std::nullopt;
    }
    const std::span<const TracedCall> blocks = calls_within(calls_.blocks, function->second);
    if (blocks.empty()) {
      return std::nullopt;
    }
    const auto next = std::ranges::upper_bound(blocks, row.address, {}, &TracedCall::address);
    if (next == blocks.begin()) {
      return next->site;
    }
    if (next != blocks.end() && (next - 1)->address != row.address &&
        next->address - row.address <= most_bytes_before_call) {
      // The call itself is said to be on the line that begins its block.
      const LineRow& at_call =
          *(std::ranges::upper_bound(rows, next->address, {}, &LineRow::address) - 1);
      const bool continues =
          &at_call == &row ||
          (at_call.line == row.line && at_call.file == row.file && !at_call.begins_statement);
      if (continues && row.begins_statement) {
        return next->site;
      }
    }
    return (next - 1)->site;
  }

  SourceNames names_;
  fs::path compiled_in_;
  TracedCalls calls_ = traced_calls();
  Dwarf_Files* files_ = nullptr;
  std::map<const char*, std::string> own_names_;
  /// By their ends.
  std::map<std::uint64_t, CodeRange> functions_;
  LineMap lines_;
  LineMap strays_;
};

}  // namespace

LineMap read_line_map(const fs::path& root, const std::vector<std::string>& files) {
  const Descriptor program(open("/proc/self/exe", O_RDONLY | O_CLOEXEC));
  const std::unique_ptr<Dwarf, decltype(&dwarf_end)> dwarf(
      dwarf_begin(program.number(), DWARF_C_READ), dwarf_end);
  LineMapper mapper(SourceNames(root, files));
  Dwarf_CU* unit = nullptr;
  Dwarf_Die entry;
  while (dwarf_get_units(dwarf.get(), unit, &unit, nullptr, nullptr, &entry, nullptr) == 0) {
    mapper.add_unit(entry);
  }
  return mapper.finish();
}

}  // namespace playproof
