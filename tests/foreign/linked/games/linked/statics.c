#include "../../source/passage.c"

int passage_x(void) {
  return x;
}
