ctlab_library(ctlab_models FOLDERS . USES ctlab_files Eigen3::Eigen Threads::Threads)
