#ifndef RIVER_H
#define RIVER_H

extern int raft_x;
extern int raft_speed;

void raft_launch(unsigned seed);
void raft_row(int way);

#endif
