ctlab_library(ctlab_game FOLDERS . USES Boost::headers)
