// It is compiled only as a part of games/linked/statics.c.
void spring_traps(void);
int sprung_traps(void);

static int x = 200;
static int door_is_shut;

void passage_step(int move) {
  if (x + move == 0) {
    door_is_shut = 1;
    spring_traps();
  }
  if (x + move >= 0 && x + move <= (door_is_shut || sprung_traps() > 0 ? 499 : 500)) {
    x += move;
  }
}
