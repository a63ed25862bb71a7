/* The images for the denoising experiments. They go into the caller's array, and nothing
   stays in the arena. */
#pragma once

/* Fill `pixels` with the file's first `count` images, each `side` by `side` and scaled to
   [0, 1]. Fails, naming the file, if it is damaged, has too few, or holds anything else. */
void fb_read_idx(const char *path, int count, int side, float *pixels);
