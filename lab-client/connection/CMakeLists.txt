ctlab_library(ctlab_connection FOLDERS . native USES ctlab_wire Threads::Threads)
