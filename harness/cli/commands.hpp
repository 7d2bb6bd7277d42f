#pragma once

#include "cli/subcommand.hpp"

// Each adds one command to the program, and is defined in the file of its name.
namespace playproof {

void add_try_command(Subcommand& program);
void add_sanitized_command(Subcommand& program);
void add_verify_command(Subcommand& program);
void add_list_command(Subcommand& program);
void add_run_command(Subcommand& program);
void add_reach_command(Subcommand& program);
void add_probes_command(Subcommand& program);
void add_bisect_command(Subcommand& program);
void add_witness_command(Subcommand& program);
void add_monkey_command(Subcommand& program);
void add_compare_command(Subcommand& program);
void add_mutate_command(Subcommand& program);
void add_mutant_command(Subcommand& program);
void add_keep_command(Subcommand& program);
void add_base_command(Subcommand& program);
void add_elsewhere_command(Subcommand& program);
void add_golden_command(Subcommand& program);
void add_diff_command(Subcommand& program);
void add_model_command(Subcommand& program);
void add_merge_command(Subcommand& program);
void add_play_command(Subcommand& program);
void add_lint_command(Subcommand& program);
void add_bench_command(Subcommand& program);
void add_doctor_command(Subcommand& program);
void add_new_command(Subcommand& program);

}  // namespace playproof
