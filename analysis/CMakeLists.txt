ctlab_library(ctlab_analysis FOLDERS data inference results report USES ctlab_store)
