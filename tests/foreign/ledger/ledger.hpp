#pragma once

// A shared library with state of its own.
namespace hoard {

extern int ledger_entries;

/// Returns the sum of all entries.
int add_to_ledger(int entry);
/// It was allocated before `main`.
char* ledger_cover();
void tear_ledger();

}  // namespace hoard
