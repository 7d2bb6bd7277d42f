#include "ledger.hpp"

#include <csignal>
#include <list>
#include <vector>

namespace hoard {
namespace {

std::list<int> running_sums;
std::vector<char> cover(100);

}  // namespace

int ledger_entries = 0;

int add_to_ledger(int entry) {
  ++ledger_entries;
  return running_sums.emplace_back(entry + (running_sums.empty() ? 0 : running_sums.back()));
}

char* ledger_cover() {
  return cover.data();
}

void tear_ledger() {
  std::raise(SIGSEGV);
  running_sums.clear();
}

}  // namespace hoard
