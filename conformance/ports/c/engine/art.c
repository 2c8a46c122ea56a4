#include "art.h"

/* The specification's letters, with _ for its "." and O for its "#". */
enum { _, O, w, r, y, b, c, p, g, G, k, t, T, A, B, C, D, E, F, H, I };

const uint16_t art_palette[] = {
    0,      0x2945, 0xFFFF, 0xE9C9, 0xFE87, 0x4C9D, 0x9F3F, 0xA31B, 0xBDF8, 0x73D0, 0x3A2A,
    0xDD4D, 0x7A65, 0xDF18, 0xF79C, 0x9388, 0xBC4B, 0x3A4C, 0x52EF, 0x3965, 0x49E6,
};

/* clang-format off */
static const uint8_t room_day[] = {A, B, B, B, B, C, C, D};
static const uint8_t room_night[] = {E, F, F, F, F, H, H, I};
static const uint8_t desk_on[34 * 24] = {
    _,_,_,_,_,_,_,_,_,_,O,O,O,O,O,O,O,O,O,O,O,O,O,O,_,_,_,_,_,_,_,_,_,_,
    _,_,_,_,_,_,_,_,_,O,c,c,c,c,c,c,c,c,c,c,c,c,c,c,O,_,_,_,_,_,_,_,_,_,
    _,_,_,_,_,_,_,_,_,O,c,b,b,b,b,c,w,w,w,c,c,c,c,c,O,_,_,_,_,_,_,_,_,_,
    _,_,_,_,_,_,_,_,_,O,c,c,c,c,c,c,c,c,c,c,c,c,c,c,O,_,_,_,_,_,_,_,_,_,
    _,_,_,_,_,_,_,_,_,O,c,c,c,p,p,b,b,b,b,b,b,c,c,c,O,_,_,_,_,_,_,_,_,_,
    _,_,_,_,_,_,_,_,_,O,c,c,c,c,c,c,c,c,c,c,c,c,c,c,O,_,_,_,_,_,_,_,_,_,
    _,_,_,_,_,_,_,_,_,O,c,c,c,w,w,w,w,c,b,b,c,c,c,c,O,_,_,_,O,O,O,O,_,_,
    _,_,_,_,_,_,_,_,_,O,c,c,c,c,c,c,c,c,c,c,c,c,c,c,O,_,_,_,O,r,r,O,O,_,
    _,_,_,_,_,_,_,_,_,O,c,b,b,c,c,c,c,c,c,c,c,c,c,c,O,_,_,_,O,r,r,O,_,O,
    _,O,O,O,O,O,O,O,O,O,O,O,O,O,O,O,O,O,O,O,O,O,O,O,O,O,O,O,O,r,r,O,O,_,
    O,t,t,t,t,t,t,t,O,g,G,g,G,g,G,g,G,g,G,g,G,g,G,g,g,O,t,t,O,O,O,O,t,O,
    O,t,t,t,t,t,t,O,g,g,g,g,g,g,g,g,g,g,g,g,g,g,g,g,g,g,O,t,t,t,t,t,t,O,
    O,t,t,t,t,t,t,O,O,O,O,O,O,O,O,O,O,O,O,O,O,O,O,O,O,O,O,t,t,t,t,t,t,O,
    O,t,t,t,t,t,t,t,t,t,t,t,t,t,t,t,t,t,t,t,t,t,t,t,t,t,t,t,t,t,t,t,t,O,
    O,T,T,T,T,T,T,T,T,T,T,T,T,T,T,T,T,T,T,T,T,T,T,T,T,T,T,T,T,T,T,T,T,O,
    O,O,O,O,O,O,O,O,O,O,O,O,O,O,O,O,O,O,O,O,O,O,O,O,O,O,O,O,O,O,O,O,O,O,
    _,O,t,T,O,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,O,T,T,T,T,T,T,T,O,t,T,O,_,
    _,O,t,T,O,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,O,T,T,T,y,T,T,T,O,t,T,O,_,
    _,O,t,T,O,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,O,O,O,O,O,O,O,O,O,t,T,O,_,
    _,O,t,T,O,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,O,t,T,O,_,
    _,O,t,T,O,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,O,t,T,O,_,
    _,O,t,T,O,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,O,t,T,O,_,
    _,O,t,T,O,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,O,t,T,O,_,
    _,O,O,O,O,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,O,O,O,O,_,
};
static const uint8_t desk_off[34 * 24] = {
    _,_,_,_,_,_,_,_,_,_,O,O,O,O,O,O,O,O,O,O,O,O,O,O,_,_,_,_,_,_,_,_,_,_,
    _,_,_,_,_,_,_,_,_,O,k,k,k,k,k,k,k,k,k,k,G,k,k,k,O,_,_,_,_,_,_,_,_,_,
    _,_,_,_,_,_,_,_,_,O,k,k,k,k,k,k,k,k,k,G,k,k,k,k,O,_,_,_,_,_,_,_,_,_,
    _,_,_,_,_,_,_,_,_,O,k,k,k,k,k,k,k,k,G,k,k,k,k,k,O,_,_,_,_,_,_,_,_,_,
    _,_,_,_,_,_,_,_,_,O,k,k,k,k,k,k,k,k,k,k,k,k,k,k,O,_,_,_,_,_,_,_,_,_,
    _,_,_,_,_,_,_,_,_,O,k,k,k,k,k,k,k,k,k,k,k,k,k,k,O,_,_,_,_,_,_,_,_,_,
    _,_,_,_,_,_,_,_,_,O,k,k,k,k,k,k,k,k,k,k,k,k,k,k,O,_,_,_,O,O,O,O,_,_,
    _,_,_,_,_,_,_,_,_,O,k,k,k,k,k,k,k,k,k,k,k,k,k,k,O,_,_,_,O,r,r,O,O,_,
    _,_,_,_,_,_,_,_,_,O,k,k,k,k,k,k,k,k,k,k,k,k,k,k,O,_,_,_,O,r,r,O,_,O,
    _,O,O,O,O,O,O,O,O,O,O,O,O,O,O,O,O,O,O,O,O,O,O,O,O,O,O,O,O,r,r,O,O,_,
    O,t,t,t,t,t,t,t,O,g,G,g,G,g,G,g,G,g,G,g,G,g,G,g,g,O,t,t,O,O,O,O,t,O,
    O,t,t,t,t,t,t,O,g,g,g,g,g,g,g,g,g,g,g,g,g,g,g,g,g,g,O,t,t,t,t,t,t,O,
    O,t,t,t,t,t,t,O,O,O,O,O,O,O,O,O,O,O,O,O,O,O,O,O,O,O,O,t,t,t,t,t,t,O,
    O,t,t,t,t,t,t,t,t,t,t,t,t,t,t,t,t,t,t,t,t,t,t,t,t,t,t,t,t,t,t,t,t,O,
    O,T,T,T,T,T,T,T,T,T,T,T,T,T,T,T,T,T,T,T,T,T,T,T,T,T,T,T,T,T,T,T,T,O,
    O,O,O,O,O,O,O,O,O,O,O,O,O,O,O,O,O,O,O,O,O,O,O,O,O,O,O,O,O,O,O,O,O,O,
    _,O,t,T,O,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,O,T,T,T,T,T,T,T,O,t,T,O,_,
    _,O,t,T,O,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,O,T,T,T,y,T,T,T,O,t,T,O,_,
    _,O,t,T,O,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,O,O,O,O,O,O,O,O,O,t,T,O,_,
    _,O,t,T,O,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,O,t,T,O,_,
    _,O,t,T,O,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,O,t,T,O,_,
    _,O,t,T,O,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,O,t,T,O,_,
    _,O,t,T,O,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,O,t,T,O,_,
    _,O,O,O,O,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,_,O,O,O,O,_,
};
static const uint8_t heart[11 * 10] = {
    _,_,O,O,_,_,_,O,O,_,_,
    _,O,r,r,O,_,O,r,r,O,_,
    O,r,w,r,r,O,r,r,r,r,O,
    O,r,r,r,r,r,r,r,r,r,O,
    O,r,r,r,r,r,r,r,r,r,O,
    _,O,r,r,r,r,r,r,r,O,_,
    _,_,O,r,r,r,r,r,O,_,_,
    _,_,_,O,r,r,r,O,_,_,_,
    _,_,_,_,O,r,O,_,_,_,_,
    _,_,_,_,_,O,_,_,_,_,_,
};
static const uint8_t alert[5 * 10] = {
    _,O,O,O,_,
    O,y,y,y,O,
    O,y,y,y,O,
    O,y,y,y,O,
    O,y,y,y,O,
    _,O,y,O,_,
    _,O,O,O,_,
    O,y,y,y,O,
    O,y,y,y,O,
    _,O,O,O,_,
};
static const uint8_t cross[9 * 9] = {
    _,O,O,_,_,_,O,O,_,
    O,r,r,O,_,O,r,r,O,
    O,r,r,r,O,r,r,r,O,
    _,O,r,r,r,r,r,O,_,
    _,_,O,r,r,r,O,_,_,
    _,O,r,r,r,r,r,O,_,
    O,r,r,r,O,r,r,r,O,
    O,r,r,O,_,O,r,r,O,
    _,O,O,_,_,_,O,O,_,
};
static const uint8_t zzz[13 * 10] = {
    _,_,_,_,_,_,_,O,O,O,O,O,_,
    _,_,_,_,_,_,O,w,w,w,w,w,O,
    _,_,_,_,_,_,_,O,O,O,w,O,_,
    _,_,_,_,_,_,_,_,O,w,O,_,_,
    _,O,O,O,O,_,_,O,w,O,O,O,_,
    O,w,w,w,w,O,O,w,w,w,w,w,O,
    _,O,O,w,O,_,_,O,O,O,O,O,_,
    _,O,w,O,O,_,_,_,_,_,_,_,_,
    O,w,w,w,w,O,_,_,_,_,_,_,_,
    _,O,O,O,O,_,_,_,_,_,_,_,_,
};
static const uint8_t dots[12 * 4] = {
    _,O,O,_,_,O,O,_,_,O,O,_,
    O,w,w,O,O,w,w,O,O,w,w,O,
    O,w,w,O,O,w,w,O,O,w,w,O,
    _,O,O,_,_,O,O,_,_,O,O,_,
};
static const uint8_t note[9 * 10] = {
    _,_,_,_,O,O,_,_,_,
    _,_,_,O,w,w,O,_,_,
    _,_,_,O,w,w,w,O,_,
    _,_,_,O,w,O,w,w,O,
    _,_,_,O,w,O,O,w,O,
    _,_,O,O,w,O,_,O,_,
    _,O,w,w,w,O,_,_,_,
    O,w,w,w,w,O,_,_,_,
    _,O,w,w,O,_,_,_,_,
    _,_,O,O,_,_,_,_,_,
};
static const uint8_t shock[11 * 7] = {
    _,_,_,_,_,O,_,_,_,_,_,
    _,O,_,_,O,y,O,_,_,O,_,
    O,y,O,_,O,y,O,_,O,y,O,
    O,y,y,O,O,y,O,O,y,y,O,
    _,O,y,O,O,y,O,O,y,O,_,
    _,O,y,y,O,y,O,y,y,O,_,
    _,_,O,O,_,O,_,O,O,_,_,
};
static const uint8_t angry[10 * 10] = {
    _,_,_,O,_,_,O,_,_,_,
    _,_,O,r,O,O,r,O,_,_,
    _,O,r,r,O,O,r,r,O,_,
    O,r,r,r,O,O,r,r,r,O,
    _,O,O,O,_,_,O,O,O,_,
    _,O,O,O,_,_,O,O,O,_,
    O,r,r,r,O,O,r,r,r,O,
    _,O,r,r,O,O,r,r,O,_,
    _,_,O,r,O,O,r,O,_,_,
    _,_,_,O,_,_,O,_,_,_,
};
static const uint8_t question[8 * 10] = {
    _,_,O,O,O,O,_,_,
    _,O,c,c,c,c,O,_,
    O,c,c,O,O,c,c,O,
    _,O,O,_,O,c,c,O,
    _,_,_,O,c,c,O,_,
    _,_,O,c,c,O,_,_,
    _,_,_,O,O,_,_,_,
    _,_,O,c,c,O,_,_,
    _,_,O,c,c,O,_,_,
    _,_,_,O,O,_,_,_,
};
/* clang-format on */

const Backdrops art_room = {.day = {1, 8, room_day}, .night = {1, 8, room_night}};
const Workspot art_desk = {.on = {34, 24, desk_on}, .off = {34, 24, desk_off}};
const Picture art_bubbles[] = {
    {11, 10, heart}, {5, 10, alert}, {9, 9, cross},   {13, 10, zzz},     {12, 4, dots},
    {9, 10, note},   {11, 7, shock}, {10, 10, angry}, {8, 10, question},
};
