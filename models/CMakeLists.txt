ctlab_library(ctlab_models FOLDERS . choice behaviour beliefs agents adviser preferences delegate frames USES ctlab_files Eigen3::Eigen Threads::Threads)
