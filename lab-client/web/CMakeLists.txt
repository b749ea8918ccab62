# The whole build when the compiler is emscripten: the client, and the libraries below it.
set(CTLAB_PRECOMPILE OFF)
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
set(CMAKE_CXX_FLAGS_RELEASE "-Os -DNDEBUG -fexceptions")
# ./run web links the header-only libraries here.
include_directories(SYSTEM ${PROJECT_BINARY_DIR}/include)

ctlab_library(ctlab_game FOLDERS ../../game)
ctlab_library(ctlab_wire FOLDERS ../../formats/wire USES ctlab_game)
ctlab_library(ctlab_connection FOLDERS ../connection ../connection/web USES ctlab_wire)
add_subdirectory(.. client)

ctlab_sources(web_sources .)
add_executable(ctlab ${web_sources})
ctlab_configure(ctlab)
target_link_libraries(ctlab PRIVATE ctlab_client imgui_backends)
# The server's content security policy forbids eval.
target_link_options(ctlab PRIVATE --bind --no-entry -lwebsocket.js -sDYNAMIC_EXECUTION=0 -sENVIRONMENT=web
  -sMODULARIZE=1 -sEXPORT_ES6=1 -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH=1 -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2)
