ctlab_library(ctlab_server FOLDERS . bots USES ctlab_store ctlab_connection)
