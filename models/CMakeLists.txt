ctlab_library(ctlab_models FOLDERS choice USES ctlab_files Eigen3::Eigen Threads::Threads)
