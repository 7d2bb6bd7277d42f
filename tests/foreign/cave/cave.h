/* Cave: a platformer in plain C that knows nothing of playproof. Fetch the key from the last room,
 * and bring it to the door in the first. */
#ifndef CAVE_H
#define CAVE_H

#include <stddef.h>

/* NOLINTBEGIN(modernize-*, readability-identifier-naming): this is C. */
#define CAVE_HZ 35
#define CAVE_WIDTH 160
#define CAVE_HEIGHT 80
#define CAVE_LEFT 1
#define CAVE_RIGHT 2
#define CAVE_JUMP 4

extern float cave_x, cave_y, cave_fall;
extern int cave_room, cave_has_key, cave_won;
extern unsigned char cave_screen[CAVE_HEIGHT][CAVE_WIDTH][4];

void cave_new_game(unsigned seed);
void cave_tick(int buttons);
void cave_paint(void);

size_t cave_save_size(void);
void cave_save(void* bytes);
void cave_load(const void* bytes);
/* NOLINTEND(modernize-*, readability-identifier-naming) */

#endif
