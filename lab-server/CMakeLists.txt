ctlab_library(ctlab_server FOLDERS . bots remote USES ctlab_store ctlab_connection)
# Asio and Beast are slow to compile, so a change to a neighbour should not repeat them.
if(NOT CMAKE_UNITY_BUILD)
  set_source_files_properties(lanes.cpp transport.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()
