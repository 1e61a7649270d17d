#ifndef TILE
#define TILE 64
#endif
