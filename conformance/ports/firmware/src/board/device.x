/* cortex-m-rt reads this on the Arm boards. The compiler brings a whole copy of each of these
   routines for each alignment, and one does as well. */
__aeabi_memclr4 = __aeabi_memclr;
__aeabi_memclr8 = __aeabi_memclr;
__aeabi_memset4 = __aeabi_memset;
__aeabi_memset8 = __aeabi_memset;
__aeabi_memcpy8 = __aeabi_memcpy4;
