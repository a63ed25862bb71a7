"""Print the kernel weights of the stations, by calling the shared library."""
import ctypes

import numpy as np

north, east, _ = np.radians(np.loadtxt("data/stations.csv", delimiter=",", skiprows=1)).T
x = np.column_stack([np.cos(north) * np.cos(east), np.cos(north) * np.sin(east),
                     np.sin(north)])
c = np.empty(len(x))
library = ctypes.CDLL("libfreqbias.so.1")
library.fb_message.restype = ctypes.c_char_p
if library.fb_weights_kernel(len(x), 3, x.ctypes, c.ctypes) != 0:
    raise RuntimeError(library.fb_message().decode())
print(*c, sep="\n")
