ctlab_library(ctlab_models FOLDERS . choice behaviour agents USES ctlab_files Eigen3::Eigen Threads::Threads)
