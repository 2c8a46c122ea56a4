/* RFC 4648. The C library has none; a board with mbedTLS can use that one. */
#ifndef NEGG_BASE64_H
#define NEGG_BASE64_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define BASE64_SIZE(bytes) (((bytes) + 2) / 3 * 4 + 1)

/* `text` has room for BASE64_SIZE(size), which counts the terminator. */
void to_base64(char *text, const uint8_t *bytes, size_t size);
/* The number of bytes, or -1 for a bad character or more than `room` bytes. */
int32_t from_base64(uint8_t *bytes, uint32_t room, const char *text);

#ifdef __cplusplus
}
#endif

#endif
