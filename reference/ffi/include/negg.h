// negg: a pixel-art desk pet, in memory that you give. Generated from reference/ffi/src by cbindgen.
//
// Nothing here allocates, blocks, or keeps global state. A null or misaligned pointer, a buffer that
// is too short and a world that is not started are refused. What cannot be checked, you promise:
//
// - A NeggEgg or NeggWorld starts as zeros, as a static does, and only the library writes it. It is
//   not moved; a copy counts as closed. Nothing needs to be freed.
// - A pointer leads to as much memory as its type or its length says, and what a call writes overlaps
//   none of its other arguments.
// - An egg's file stays in place, unchanged, while the egg is used. The egg and the storage stay in
//   place while their world is used, and you leave the storage alone.
// - One task at a time uses a world. Tasks may share an egg once it is open.

#ifndef NEGG_H
#define NEGG_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Define NEGG_WITHOUT_EXTENDED only for a library that is built with --no-default-features. CMake sees to that.
#ifndef NEGG_WITHOUT_EXTENDED
#define NEGG_EXTENDED
#endif

// The alignment that is enough for each of the library's types, for carving them from an arena.
#define NEGG_ALIGNMENT 8

// The ticks in one second.
#define NEGG_TICKS_PER_SECOND 60

// Spans enough for an ordinary floor on a screen of 280 x 240.
#define NEGG_DEFAULT_SPANS 224

// Bytes enough for about 16 mutations that move something.
#define NEGG_DEFAULT_MUTATION_BYTES 512

// Drift: the egg's bytes are not those that the save was made with.
#define NEGG_DRIFT_EGG 1

// Drift: the screen is another.
#define NEGG_DRIFT_SCREEN 2

// Drift: the algorithm `stage` has another version.
#define NEGG_DRIFT_STAGE 4

// Drift: the algorithm `world` has another version.
#define NEGG_DRIFT_WORLD 8

// Drift: the algorithm `render` has another version.
#define NEGG_DRIFT_RENDER 16

#if defined(NEGG_FUZZ)
// The parser reads the layout `plain`.
#define NEGG_FUZZ_PLAIN 1
#endif

#if defined(NEGG_FUZZ)
// The parser reads the layout `runs`.
#define NEGG_FUZZ_RUNS 2
#endif

// How a call ended.
enum NeggStatus
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // It did what was asked.
    NEGG_OK,
    // `negg_next_strip` has no strip left.
    NEGG_DONE,
    // The egg, the request or the save is bad.
    NEGG_REFUSED,
    // The floor needs `size` spans.
    NEGG_FEW_SPANS,
    // The mutations need `size` bytes in all. `negg_drop_superseded` may make room.
    NEGG_MUTATIONS_FULL,
    // The buffer needs room for `size` bytes, or pixels where it is counted in pixels.
    NEGG_SHORT_BUFFER,
    // The call is wrong: `call.null`, `call.alignment`, `call.size`, `call.closed`, `call.screen`
    // or `call.rect`.
    NEGG_MISUSE,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum NeggStatus NeggStatus;
#else
typedef uint32_t NeggStatus;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

#if defined(NEGG_FUZZ)
// What a parser must do with some bytes.
enum NeggFuzzVerdict
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : uint32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
#if defined(NEGG_FUZZ)
    // Accept them.
    NEGG_FUZZ_ACCEPT,
#endif
#if defined(NEGG_FUZZ)
    // Refuse them.
    NEGG_FUZZ_REFUSE,
#endif
#if defined(NEGG_FUZZ)
    // The specification allows both.
    NEGG_FUZZ_EITHER,
#endif
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum NeggFuzzVerdict NeggFuzzVerdict;
#else
typedef uint32_t NeggFuzzVerdict;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus
#endif

// What every function returns.
typedef struct {
    // How the call ended.
    NeggStatus status;
    // "ok", "done", or the stable code of the refusal, such as "egg.range". It lasts for ever.
    const char *code;
    // With `NEGG_OK`, the bytes of text written, without a terminator. For lack of room, the
    // size that would have been enough. Otherwise 0.
    size_t size;
    // With `NEGG_REFUSED`, the byte at fault, or `SIZE_MAX` if there is no one place.
    size_t offset;
} NeggResult;

#if defined(NEGG_EXTENDED)
// A checked egg. Its fields are private.
typedef struct {
    uint64_t private_bytes[30];
    size_t private_words[68];
} NeggEgg;
#endif

#if !defined(NEGG_EXTENDED)
// The same, without room for an egg's newer fields.
typedef struct {
    uint64_t private_bytes[14];
    size_t private_words[56];
} NeggEgg;
#endif

#if defined(NEGG_EXTENDED)
// One pet on one screen, and what of it the panel still lacks. Its fields are private.
typedef struct {
    uint64_t private_bytes[436];
    size_t private_words[32];
} NeggWorld;
#endif

#if !defined(NEGG_EXTENDED)
// The same, without room for an egg's newer fields.
typedef struct {
    uint64_t private_bytes[344];
    size_t private_words[32];
} NeggWorld;
#endif

// A display.
typedef struct {
    // From 16 to 2,048.
    uint16_t width;
    // From 16 to 2,048.
    uint16_t height;
    // Whether only the circle shows.
    bool round;
} NeggScreen;

// Room for one run of walkable pixels in a row of the floor. Its fields are private.
typedef struct {
    uint32_t private_bytes[3];
} NeggSpan;

// The memory whose size you choose. It belongs to one world for as long as that is used.
typedef struct {
    // The floor.
    NeggSpan *spans;
    // How many there are.
    size_t span_count;
    // The mutations. It may be NULL, with 0 bytes, for a world that takes none.
    uint8_t *mutations;
    // How many bytes there are.
    size_t mutation_bytes;
} NeggStorage;

// A world on its present tick.
typedef struct {
    // The present tick.
    uint64_t tick;
    // The state that shows, such as "wander". It lasts for ever.
    const char *state;
    // The state hash, which is the same in every implementation.
    uint32_t hash;
    // The spans that it needs now.
    size_t spans_used;
    // The bytes of mutations that it needs now.
    size_t mutation_bytes_used;
} NeggInfo;

// A rectangle of the screen.
typedef struct {
    // Its first column.
    uint16_t x;
    // Its first row.
    uint16_t y;
    // Its columns.
    uint16_t width;
    // Its rows.
    uint16_t height;
} NeggRect;

#if defined(NEGG_FUZZ)
// What the oracle says.
typedef struct {
    // The verdict.
    NeggFuzzVerdict verdict;
    // "ok", or the code of the reference's refusal. Of several defects, a parser may name another.
    const char *code;
} NeggFuzzRuling;
#endif

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// Checks every field and pixel of the `size` bytes of an egg file, and opens `egg` on them. They are
// not copied, and may lie in flash at any address.
//
// Whatever comes of it, the egg that was open in `egg` is closed, and so are that egg's worlds.
NeggResult negg_open(NeggEgg *egg, const uint8_t *file, size_t size);

// Writes the pet's name as UTF-8, with a terminator. It may be empty or hold control characters.
NeggResult negg_name(const NeggEgg *egg, char *buffer, size_t size);

// Starts a world of `egg` at tick 0 and 12:30, with all of the screen still to be painted.
//
// Whatever comes of it, the world that was in `world` is closed. Several worlds may share an egg.
NeggResult negg_start(NeggWorld *world, const NeggEgg *egg, NeggScreen screen, uint64_t seed, NeggStorage storage);

// Applies a request: `size` bytes of JSON, which need no terminator. A refusal changes nothing.
//
// `{"state":"party","for":600}`, `{"event":"tap"}`, `{"clock":"18:00"}` or
// `{"mutate":{"kind":"placed","address":"scene:home","data":[40,90]}}`.
NeggResult negg_apply(NeggWorld *world, const char *request, size_t size);

// Lets `ticks` pass. It costs by the pet's decisions on the way, and not by the ticks.
NeggResult negg_advance(NeggWorld *world, uint64_t ticks);

// Makes room by forgetting each mutation that a later one has replaced, and each repeated discovery.
// The pet and every picture to come stay the same; the state hash changes.
NeggResult negg_drop_superseded(NeggWorld *world);

// Fills in `info`.
NeggResult negg_info(const NeggWorld *world, NeggInfo *info);

// Sets `strip` to the next rectangle that has changed since it was last handed out, of at most
// `max_pixels` pixels, or gives `NEGG_DONE`. `max_pixels` must be at least the screen's width.
//
// Paint and send each strip until there is none. The world may change in between, and no pixel is
// then missed, but the repaint starts again.
NeggResult negg_next_strip(NeggWorld *world, size_t max_pixels, NeggRect *strip);

// Makes all of the screen count as changed: after a menu has covered it, say.
NeggResult negg_invalidate(NeggWorld *world);

// Paints any `rect` of the screen as it is now into `pixels`, row after row with no gap, as RGB565
// in the processor's byte order. A buffer on a multiple of 4 bytes is quickest.
NeggResult negg_paint_rgb565(NeggWorld *world, NeggRect rect, uint16_t *pixels, size_t max_pixels);

// As `negg_paint_rgb565`, with the high byte first in memory, as most SPI panels want it.
NeggResult negg_paint_rgb565_be(NeggWorld *world, NeggRect rect, uint16_t *pixels, size_t max_pixels);

// As `negg_paint_rgb565`, with a byte each of red, green and blue: `pixels` has 3 * `max_pixels` bytes.
NeggResult negg_paint_rgb888(NeggWorld *world, NeggRect rect, uint8_t *pixels, size_t max_pixels);

// Writes the world's save, which is JSON with no terminator. The result's `size` is its length:
// under 800 bytes, and about 80 more for each mutation. With NULL and 0, it only tells the size.
NeggResult negg_capture(const NeggWorld *world, char *buffer, size_t size);

// Makes a started world the saved one, on its own egg, screen and storage. A refusal changes nothing.
//
// It sets `drift` to `NEGG_DRIFT_` bits. With none, the world is exactly as it was saved.
NeggResult negg_restore(NeggWorld *world, const char *save, size_t size, uint32_t *drift);

// For tests: writes JSON, with a terminator, of the egg's facts (PROTO-3) and its `states` (PROTO-4).
// In place of the words about the pet it has `description`, as that stands in the file.
NeggResult negg_inspect_egg(const NeggEgg *egg, char *buffer, size_t size);

// For tests: writes JSON, with a terminator, of the world's `stage` (PROTO-5) and of a `look` at it.
NeggResult negg_inspect_world(const NeggWorld *world, char *buffer, size_t size);

// For tests: writes JSON, with a terminator, of the routes from a pixel to `home` and `watch` (PATH-6).
NeggResult negg_inspect_routes(const NeggWorld *world, int16_t x, int16_t y, char *buffer, size_t size);

// For tests: writes the bytes that the state hash covers (WORLD-37). The result's `size` is their number.
NeggResult negg_inspect_canonical(const NeggWorld *world, uint8_t *buffer, size_t size);

#if defined(NEGG_FUZZ)
// The verdict on an egg, for a parser that reads `layouts`: `NEGG_FUZZ_PLAIN`, `NEGG_FUZZ_RUNS` or both.
NeggFuzzRuling negg_fuzz_judge_egg(const uint8_t *data, size_t size, uint32_t layouts);
#endif

#if defined(NEGG_FUZZ)
// The verdict on a save, after the three stages of loading that need no egg.
NeggFuzzRuling negg_fuzz_judge_save(const uint8_t *data, size_t size);
#endif

#if defined(NEGG_FUZZ)
// The verdict on a save that is loaded onto `negg_fuzz_pet` and a screen of 280 by 240, not round.
NeggFuzzRuling negg_fuzz_judge_restore(const uint8_t *data, size_t size);
#endif

#if defined(NEGG_FUZZ)
// The egg whose saves `negg_fuzz_mutate_save` makes, which lasts for ever. It sets `size`.
const uint8_t *negg_fuzz_pet(size_t *size);
#endif

#if defined(NEGG_FUZZ)
// Mutates the egg in `data`, as `LLVMFuzzerCustomMutator` does, and gives its new size.
size_t negg_fuzz_mutate_egg(uint8_t *data, size_t size, size_t max_size, uint32_t seed);
#endif

#if defined(NEGG_FUZZ)
// As `negg_fuzz_mutate_egg`, for a save.
size_t negg_fuzz_mutate_save(uint8_t *data, size_t size, size_t max_size, uint32_t seed);
#endif

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* NEGG_H */
