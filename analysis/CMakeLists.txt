ctlab_library(ctlab_analysis FOLDERS . USES ctlab_store)
