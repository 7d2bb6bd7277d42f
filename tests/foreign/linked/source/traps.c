// One trap for each place in which a linker may put a variable.
int tentative_trap;
int armed = 1;
static int static_trap;
static _Thread_local int thread_trap;
static _Thread_local int thread_armed = 1;
__attribute__((section("traps"))) int trap_in_own_section = 0;
static char large_trap[100000];

void spring_traps(void) {
  tentative_trap = static_trap = thread_trap = trap_in_own_section = 1;
  large_trap[50000] = 1;
  armed = thread_armed = 0;
}

int sprung_traps(void) {
  return tentative_trap + static_trap + thread_trap + trap_in_own_section + large_trap[50000] +
         !armed + !thread_armed;
}
