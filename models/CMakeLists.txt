ctlab_library(ctlab_models FOLDERS . choice behaviour beliefs agents adviser USES ctlab_files Eigen3::Eigen Threads::Threads)
