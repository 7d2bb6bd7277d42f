#include "world.h"

static const char* const levels[][ROWS] = {
    {
        "####################",
        "#                  #",
        "#                  #",
        "#     k            #",
        "#    ###           #",
        "#                  #",
        "#                 D#",
        "###########   ######",
    },
    {
        "####################",
        "#                 k#",
        "#               ####",
        "#          ###     #",
        "#                  #",
        "#      ###         #",
        "#                 D#",
        "####   #############",
    },
};

char tile_at(int level, float x, float y) {
  if (x < 0 || y < 0 || x >= COLUMNS * TILE || y >= ROWS * TILE) {
    return ' ';
  }
  return levels[level % 2][(int)y / TILE][(int)x / TILE];
}

void place_hero(Hero* hero) {
  hero->x = 2 * TILE;
  hero->y = 7 * TILE - 1;
  hero->vx = hero->vy = 0;
}

static void fall(Hero* hero, int level) {
  hero->vy += 0.25F;
  if (tile_at(level, hero->x, hero->y + hero->vy) != '#') {
    hero->y += hero->vy;
    return;
  }
  if (hero->vy > 0) {
    hero->grace = COYOTE_TICKS;
  }
  hero->vy = 0;
}

int move_hero(Hero* hero, int level, Pad pad) {
  hero->vx = 0.75F * hero->vx + 0.5F * (float)(pad.right - pad.left);
  if (pad.left != pad.right) {
    hero->faces_left = pad.left != 0;
  }
  if (tile_at(level, hero->x + hero->vx, hero->y) != '#') {
    hero->x += hero->vx;
  }
  if (pad.jump && hero->grace > 0) {
    hero->vy = -JUMP_SPEED;
    hero->grace = 0;
  }
  if (hero->grace > 0) {
    hero->grace--;
  }
  fall(hero, level);
  if (hero->y > (ROWS + 2) * TILE) {
    hero->lives--;
    place_hero(hero);
  }
  if (tile_at(level, hero->x, hero->y) == 'k') {
    hero->has_key = 1;
  }
  return hero->has_key && tile_at(level, hero->x, hero->y) == 'D';
}
