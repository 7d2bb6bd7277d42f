#include <algorithm>
#include <set>

#include <dlfcn.h>
#include <fmt/core.h>

#include "playproof/words.hpp"

#include "platform/subprocess.hpp"
#include "purity/purity.hpp"

namespace playproof {
namespace {

struct Symbol {
  std::string source;
  std::string name;
  std::string section;
};

struct SymbolRule {
  /// Whole names, or parts of names that end in `*`.
  std::string_view names;
  std::string_view kind;
  std::string_view instead;
};

constexpr std::array<SymbolRule, 3> symbol_rules{{
    {"time clock clock_gettime gettimeofday timespec_get times _clock::now*", "a clock",
     "count ticks in the State"},
    {"rand rand_r srand random srandom rand48* arc4random* getrandom getentropy random_device*",
     "an unseeded source of randomness", "keep a playproof::Rng in the State"},
    {"printf puts putchar fprintf fputs fwrite fread fopen open read write getenv __printf_chk "
     "__fprintf_chk std::cout std::cerr std::cin",
     "I/O", "take stages from make_world, and look at the state with a tape's snapshot"},
}};

/// Allowed by list, since a compiler may replace one libm function with another, as GCC does `sin`
/// and `cos` with `sincos`.
constexpr std::string_view exact_functions =
    "sqrt floor ceil trunc round lround fabs fmod fmin fmax";

std::vector<Symbol> symbols_of(const fs::path& library) {
  const SubprocessResult listing =
      run_if_installed({.words = {"nm", "--demangle", "--format=sysv", library.string()},
                        .environment = {{"LC_ALL", "C"}}});
  if (listing.status == 127) {
    throw MachineLacks("the lint needs nm; install binutils");
  }
  if (listing.status != 0) {
    throw BadInput(fmt::format("{}: cannot be read: {}", shown(library), trimmed(listing.err)));
  }
  constexpr int columns_after_name = 6;
  std::vector<Symbol> symbols;
  std::string source;
  for (const std::string_view line : split(listing.out, '\n')) {
    if (line.starts_with("Symbols from ")) {
      source = line.substr(line.rfind('[') + 1, line.rfind(".o]") - line.rfind('[') - 1);
    } else if (std::ranges::count(line, '|') >= columns_after_name) {
      std::size_t name_end = line.size();
      for (int i = 0; i < columns_after_name; ++i) {
        name_end = line.rfind('|', name_end - 1);
      }
      symbols.push_back({source, std::string(trimmed(line.substr(0, name_end))),
                         std::string(trimmed(line.substr(line.rfind('|') + 1)))});
    }
  }
  return symbols;
}

bool is_mutable(const Symbol& symbol) {
  const auto is_in = [&](std::string_view section) { return symbol.section.starts_with(section); };
  return (is_in(".data") || is_in(".bss") || is_in(".tdata") || is_in(".tbss") || is_in("*COM*")) &&
         !is_in(".data.rel.ro") && !symbol.name.starts_with("DW.ref.") &&
         !symbol.name.starts_with("guard variable");
}

bool is_inexact_libm(const std::string& name) {
  static void* const libm = dlopen("libm.so.6", RTLD_LAZY);
  const auto is_it = [&](std::string_view exact) {
    return name == exact || name == std::string(exact) + "f";
  };
  Dl_info home{};
  void* address = dlsym(libm, name.c_str());
  return address != nullptr && dladdr(address, &home) != 0 &&
         fs::path(home.dli_fname).filename().string().starts_with("libm") &&
         std::ranges::none_of(split(exact_functions, ' '), is_it);
}

std::string objection_to_use(const std::string& name) {
  const auto names_it = [&](std::string_view part) {
    return part.ends_with('*') ? name.find(part.substr(0, part.size() - 1)) != std::string::npos
                               : name == part;
  };
  for (const SymbolRule& rule : symbol_rules) {
    if (std::ranges::any_of(split(rule.names, ' '), names_it)) {
      return fmt::format("sim/ uses {}, {}; {}", name, rule.kind, rule.instead);
    }
  }
  return is_inexact_libm(name)
             ? fmt::format(
                   "sim/ uses libm's {}, whose result differs between systems; use the "
                   "functions of playproof/math.hpp",
                   name)
             : "";
}

}  // namespace

std::vector<Impurity> symbol_impurities(const fs::path& sim, const fs::path& rest,
                                        const std::set<std::string>& constants) {
  std::set<std::string> other_globals;
  for (const Symbol& symbol : fs::exists(rest) ? symbols_of(rest) : std::vector<Symbol>()) {
    if (is_mutable(symbol)) {
      other_globals.insert(symbol.name);
    }
  }
  std::vector<Impurity> found;
  for (const Symbol& symbol : symbols_of(sim)) {
    if (symbol.name.starts_with("__asan_") || symbol.name.starts_with("__ubsan_")) {
      throw BadInput(
          fmt::format("{} was built with sanitizers, whose own globals hide the game's; "
                      "lint a plain build",
                      shown(sim)));
    }
    const bool used = symbol.section == "*UND*";
    std::string message = used ? objection_to_use(symbol.name) : "";
    const bool is_constant = constants.contains(symbol.name.substr(symbol.name.rfind(':') + 1));
    if (!is_constant && (used ? other_globals.contains(symbol.name) : is_mutable(symbol))) {
      message = fmt::format(
          "sim/ {} the mutable global {}; keep it in the State or the World, or "
          "make it constexpr",
          used ? "uses" : "has", symbol.name);
    }
    if (!message.empty()) {
      found.push_back({{symbol.source}, message});
    }
  }
  return found;
}

}  // namespace playproof
