# The client alone, as one file for Windows. ./run windows supplies the toolchain, the headers and the sources.
enable_language(RC)
set(CTLAB_PRECOMPILE OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

include(FetchContent)
set(GLFW_BUILD_DOCS OFF CACHE BOOL "")
set(GLFW_INSTALL OFF CACHE BOOL "")
FetchContent_Declare(glfw3 GIT_REPOSITORY https://github.com/glfw/glfw.git GIT_TAG 3.4 GIT_SHALLOW ON
  OVERRIDE_FIND_PACKAGE)
FetchContent_MakeAvailable(glfw3)

# One unit a library, since parsing headers is most of the cost.
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
add_compile_definitions(_WIN32_WINNT=0x0A00 WIN32_LEAN_AND_MEAN)
add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj>)
include_directories(SYSTEM ${PROJECT_BINARY_DIR}/include)
find_package(Threads REQUIRED)
foreach(headers Boost::headers nlohmann_json::nlohmann_json CLI11::CLI11)
  add_library(${headers} INTERFACE IMPORTED)
endforeach()

add_subdirectory(${PROJECT_SOURCE_DIR}/game game)
ctlab_library(ctlab_wire FOLDERS ${PROJECT_SOURCE_DIR}/formats/wire USES ctlab_game)
add_subdirectory(${PROJECT_SOURCE_DIR}/lab-client/connection connection)
add_subdirectory(${PROJECT_SOURCE_DIR}/lab-client client)

# Apart, so that the macros of windows.h reach no other file.
ctlab_library(ctlab_desktop FOLDERS .)
target_sources(ctlab-client PRIVATE client.rc)
set_property(TARGET ctlab-client PROPERTY WIN32_EXECUTABLE ON)
target_link_libraries(ctlab-client PRIVATE ctlab_desktop)
target_link_libraries(ctlab_connection PRIVATE ws2_32 mswsock)
target_link_options(ctlab-client PRIVATE -static -s)
