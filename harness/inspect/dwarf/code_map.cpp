#include "inspect/dwarf/code_map.hpp"

#include <algorithm>
#include <cstring>
#include <map>

#include <gelf.h>

#include "inspect/dwarf/debug_file.hpp"
#include "meter/unwind_table.hpp"
#include "platform/workers/worker.hpp"

namespace playproof::dwarf {
namespace {

/// The lines of a function that the linker has dropped stay, as if it lay at address 0.
std::uintptr_t end_of_dropped_code(Dwarf_Die unit) {
  std::uintptr_t highest = 0;
  const auto note = [](Dwarf_Die* function, void* answer) {
    Dwarf_Addr low = 1;
    Dwarf_Addr high = 0;
    if (dwarf_lowpc(function, &low) == 0 && low == 0 && dwarf_highpc(function, &high) == 0) {
      auto& so_far = *static_cast<std::uintptr_t*>(answer);
      so_far = std::max<std::uintptr_t>(so_far, high);
    }
    return static_cast<int>(DWARF_CB_OK);
  };
  dwarf_getfuncs(&unit, note, &highest, 0);
  return highest;
}

class CodeMapper {
 public:
  explicit CodeMapper(const DebugFile& file) : file_(&file), segments_(segments_of(file.elf())) {}

  CodeMap run() {
    file_->for_each_unit([&](Dwarf_Die unit, Dwarf_Die contents) { add_unit(unit, contents); });
    std::ranges::stable_sort(map_.rows, {}, &CodeMap::Row::site);
    for (const CodeRange& function : functions_of(file_->elf())) {
      add_function(function.begin);
    }
    // Until here, each site has been its offset.
    for_each_row([&](CodeMap::Row& row) { map_.offsets.push_back(row.site); });
    std::ranges::sort(map_.offsets);
    map_.offsets.erase(std::unique(map_.offsets.begin(), map_.offsets.end()), map_.offsets.end());
    for_each_row([&](CodeMap::Row& row) {
      row.site = static_cast<std::uint32_t>(std::ranges::lower_bound(map_.offsets, row.site) -
                                            map_.offsets.begin());
    });
    return std::move(map_);
  }

 private:
  template <class Visit>
  void for_each_row(Visit visit) {
    std::ranges::for_each(map_.rows, visit);
    std::ranges::for_each(map_.functions, visit, &CodeMap::Function::entry);
  }

  std::optional<std::uint32_t> offset_of(std::uintptr_t address) const {
    for (const GElf_Phdr& segment : segments_) {
      if (segment.p_type == PT_LOAD && (segment.p_flags & PF_X) != 0 &&
          address - segment.p_vaddr < segment.p_filesz) {
        return address - segment.p_vaddr + segment.p_offset;
      }
    }
    return std::nullopt;
  }

  /// Nothing for one of the machine's.
  std::optional<std::uint32_t> source_named(Dwarf_Die unit, const char* name) {
    const auto [known, is_new] = sources_by_name_.try_emplace(name);
    if (const fs::path file = is_new && name != nullptr ? path_in_unit(unit, name) : "";
        !file.empty() && !is_system_source(file)) {
      const auto [source, is_first] =
          sources_.try_emplace(file, static_cast<std::uint32_t>(sources_.size()));
      map_.sources.insert(map_.sources.end(), is_first ? 1 : 0, file);
      known->second = source->second;
    }
    return known->second;
  }

  void add_unit(Dwarf_Die unit, Dwarf_Die contents) {
    const std::string_view producer = text_at(contents, DW_AT_producer);
    const std::size_t level = producer.rfind(" -O");
    map_.is_optimised |= level != std::string_view::npos && producer.substr(level + 3, 1) != "0" &&
                         producer.substr(level + 3, 1) != "g";
    Dwarf_Lines* lines = nullptr;
    std::size_t count = 0;
    count = dwarf_getsrclines(&unit, &lines, &count) == 0 ? count : 0;
    const std::uintptr_t lowest = end_of_dropped_code(contents);
    sources_by_name_.clear();
    for (std::size_t i = 0; i < count; ++i) {
      Dwarf_Line* line = dwarf_onesrcline(lines, i);
      Dwarf_Addr address = 0;
      bool ends = false;
      CodeMap::Row row;
      dwarf_lineaddr(line, &address);
      dwarf_lineendsequence(line, &ends);
      dwarf_lineno(line, &row.line);
      dwarf_linecol(line, &row.column);
      dwarf_linebeginstatement(line, &row.begins_statement);
      const std::optional<std::uint32_t> offset = offset_of(address);
      const auto source = source_named(unit, dwarf_linesrc(line, nullptr, nullptr));
      if (!ends && row.line > 0 && address >= lowest && offset && source) {
        row.site = *offset;
        row.source = *source;
        map_.rows.push_back(row);
      }
    }
  }

  void add_function(std::uintptr_t start) {
    const std::optional<std::uint32_t> offset = offset_of(start);
    const auto rows =
        std::ranges::equal_range(map_.rows, offset.value_or(0), {}, &CodeMap::Row::site);
    const auto symbol = file_->symbols().find(start);
    const std::string_view name = symbol == file_->symbols().end() ? "" : symbol->second;
    if (offset && (map_.rows.empty() || !rows.empty()) && !name.ends_with(".cold")) {
      map_.functions.push_back({demangled(name.substr(0, name.find('.'))),
                                rows.empty() ? CodeMap::Row{*offset} : rows.front()});
    }
  }

  const DebugFile* file_;
  std::vector<GElf_Phdr> segments_;
  CodeMap map_;
  std::map<fs::path, std::uint32_t> sources_;
  std::map<const char*, std::optional<std::uint32_t>> sources_by_name_;
};

}  // namespace

CodeMap code_map_of(const DebugFile& file) {
  const WatchdogPause reading;
  return file.remembered("code", [&] { return CodeMapper(file).run(); });
}

}  // namespace playproof::dwarf
