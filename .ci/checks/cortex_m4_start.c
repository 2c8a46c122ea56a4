/* The least that QEMU's Cortex-M4 needs to run a newlib program. */
#include <stdint.h>

void _start(void);

static void reset(void) {
    *(volatile uint32_t *)0xE000ED88 |= 0xFu << 20; /* CPACR: switches the FPU on */
    _start();
}

__attribute__((section(".vectors"), used)) void (*const vectors[])(void) = {
    (void (*)(void))0x20010000, /* the stack */
    reset,
};
