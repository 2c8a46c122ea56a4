/* The MPS2 board with the AN386 image, a Cortex-M4. Its code memory is RAM that stands in for flash. */
MEMORY
{
  FLASH : ORIGIN = 0x00000000, LENGTH = 4M
  /* Statics and the stack. The rest of this 4 MiB bank is the heap: see src/heap.rs. */
  RAM   : ORIGIN = 0x20000000, LENGTH = 64K
}
