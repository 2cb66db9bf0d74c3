# Drawings and maps as ground. It needs Qt, but no window.
add_library(hillhop_levels INTERFACE)
