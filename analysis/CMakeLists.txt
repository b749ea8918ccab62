ctlab_library(ctlab_analysis FOLDERS data inference results report figures power export verify pay
              USES ctlab_store PRIVATE SQLiteCpp ${XLSX_LIBRARY})
target_compile_definitions(ctlab_analysis PRIVATE CTLAB_VERSION="${PROJECT_VERSION}")
