#include "river.h"

int raft_x;
int raft_speed = 1;

void raft_launch(unsigned seed) {
  raft_x = (int)(seed % 2);
}

void raft_row(int way) {
  if (raft_x + way >= 0 && raft_x < 40) {
    raft_x += way * raft_speed;
  }
}
