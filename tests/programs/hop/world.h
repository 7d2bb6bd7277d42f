/* Hop: fetch the key from the ledge, and take it over the pit to the door. */
#ifndef WORLD_H
#define WORLD_H

/* NOLINTBEGIN(modernize-*, readability-identifier-naming): this is C. */
enum { TILE = 16, COLUMNS = 20, ROWS = 8 };

#define JUMP_SPEED 5.0F
#define COYOTE_TICKS 6

typedef struct Hero {
  float x, y, vx, vy;
  int lives;
  int grace;
  unsigned has_key : 1;
  unsigned faces_left : 1;
} Hero;

typedef struct Pad {
  int left, right, jump;
} Pad;

char tile_at(int level, float x, float y);
void place_hero(Hero* hero);
/* True when the hero goes through the door. */
int move_hero(Hero* hero, int level, Pad pad);
/* NOLINTEND(modernize-*, readability-identifier-naming) */

#endif
