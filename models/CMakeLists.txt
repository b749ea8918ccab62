ctlab_library(ctlab_models FOLDERS . choice behaviour beliefs agents USES ctlab_files Eigen3::Eigen Threads::Threads)
