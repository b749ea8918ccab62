ctlab_library(ctlab_analysis FOLDERS tournament negotiation dialogue data inference results report figures power training export verify pay
              USES ctlab_store PRIVATE SQLiteCpp ${XLSX_LIBRARY})
target_compile_definitions(ctlab_analysis PRIVATE CTLAB_VERSION="${PROJECT_VERSION}")
ctlab_embed(ctlab_analysis page_files BASE ${CMAKE_CURRENT_SOURCE_DIR}/report/page
            FILES report.css viewer.css viewer.js rounds.js negotiations.js dialogues.js)
