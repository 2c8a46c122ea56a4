#include "verdict.h"

const char verdict_no_memory[] = "out of memory";
