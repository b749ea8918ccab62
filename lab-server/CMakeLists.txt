ctlab_library(ctlab_server FOLDERS . bots remote USES ctlab_store ctlab_connection)
