// A real server with a small study, and a browser to visit it.
#pragma once

#include "experiments/store/session_file.hpp"
#include "tests/browser/tab.hpp"
#include "tests/support/server.hpp"

namespace ctlab::browser {

struct Lab {
  struct Options {
    /// Keys of the study file, which may name the files of tests/lab-client/visit and translated.
    std::string study = "periods = 1\n";
    int simulated_seats = 0;  ///< Of two.
    std::vector<std::string> serve = {"--auto-start"};
    std::vector<std::string> chromium;
    std::string shipped;  ///< A template of `ctlab new`, in place of the small study.
  };

  explicit Lab(const Options& options);

  [[nodiscard]] std::string host() const { return lab_host + ':' + server.port(); }
  /// The participants' link, followed by `parameters`.
  [[nodiscard]] std::string link(const std::string& parameters = "") const;
  /// As the session file holds it now.
  [[nodiscard]] Visit stored_visit(const std::string& label) const;
  /// One of the files that `ctlab export` writes: the named cells of each row, each followed by a bar.
  [[nodiscard]] std::vector<std::string> exported(const std::string& file,
                                                  const std::vector<std::string>& columns) const;

  testing::Scratch folder;
  Chromium chromium;
  testing::Server server;
};

/// Passes or rejects, whichever is asked, and leaves the result.
void make_no_deal(Tab& tab);

/// Checks that the tab has logged no complaint, and has asked for nothing but what lies under `page`, and a
/// WebSocket there. `page` starts with http:// or https://.
void check_quiet(Tab& tab, const std::string& page);

}  // namespace ctlab::browser
