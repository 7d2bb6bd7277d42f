#pragma once

// A shared library with state of its own.
namespace hoard {

extern int ledger_entries;

/// Returns the sum of all entries.
int add_to_ledger(int entry);
void tear_ledger();

}  // namespace hoard
