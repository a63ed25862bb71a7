/* The program's use of processors and memory. */
#pragma once

/* Under a limit on memory, have OpenBLAS take what it will need, for good, or fail. */
void fb_reserve_blas_memory(void);
