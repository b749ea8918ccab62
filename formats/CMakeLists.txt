ctlab_library(ctlab_wire FOLDERS wire USES ctlab_game nlohmann_json::nlohmann_json)
ctlab_library(ctlab_files FOLDERS files USES ctlab_wire fmt::fmt PRIVATE FastFloat::fast_float pugixml::pugixml ${CSV_LIBRARY})
