ctlab_library(ctlab_experiments FOLDERS study domains affect content payment schedule simulated agents dialogue tournament shards session
              USES ctlab_models PRIVATE tomlplusplus::tomlplusplus OpenSSL::Crypto
              ${MD4C_LIBRARY} ${MD4C_HTML_LIBRARY})
set_source_files_properties(shards/shard_file.cpp PROPERTIES COMPILE_DEFINITIONS CTLAB_VERSION="${PROJECT_VERSION}")

file(GLOB_RECURSE shipped CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/studies studies/*)
ctlab_embed(ctlab_experiments shipped_study_files BASE ${CMAKE_CURRENT_SOURCE_DIR}/studies FILES ${shipped})

ctlab_library(ctlab_store FOLDERS store USES ctlab_experiments PRIVATE SQLiteCpp)
target_compile_definitions(ctlab_store PRIVATE CTLAB_VERSION="${PROJECT_VERSION}")
