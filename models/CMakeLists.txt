ctlab_library(ctlab_models FOLDERS . choice behaviour beliefs agents adviser preferences delegate frames dialogue
  USES ctlab_files Eigen3::Eigen Threads::Threads PRIVATE ${LINEAR_LIBRARY})
ctlab_embed(ctlab_models shipped_frame_files BASE ${CMAKE_CURRENT_SOURCE_DIR}/frames FILES frames.json)
