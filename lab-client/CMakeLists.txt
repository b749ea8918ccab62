add_library(ctlab_client INTERFACE)
