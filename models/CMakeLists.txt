ctlab_library(ctlab_models FOLDERS . choice behaviour USES ctlab_files Eigen3::Eigen Threads::Threads)
