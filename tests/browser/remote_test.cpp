// A remote participant, behind nginx as docs/remote.md sets it up.
#include <netinet/in.h>
#include <unistd.h>

#include "tests/browser/lab.hpp"
#include "tests/support/catch.hpp"

namespace ctlab::browser {
namespace {

/// Each of the server and the proxy must know the other's port, so one is chosen beforehand.
std::string unused_port() {
  const int listener = socket(AF_INET, SOCK_STREAM, 0);
  sockaddr_in address{
      .sin_family = AF_INET, .sin_port = 0, .sin_addr = {htonl(INADDR_LOOPBACK)}, .sin_zero = {}};
  socklen_t size = sizeof address;
  auto* const general = reinterpret_cast<sockaddr*>(&address);
  const bool bound = bind(listener, general, size) == 0 && getsockname(listener, general, &size) == 0;
  close(listener);
  if (!bound) throw std::runtime_error("loopback has no free port");
  return std::to_string(ntohs(address.sin_port));
}

/// The manual's block, passing to `port`.
std::string documented_location(const std::string& port) {
  const std::string manual = testing::contents_of(testing::source_path("docs/remote.md"));
  const std::string fence = "```nginx\n";
  const std::string upstream = "127.0.0.1:8080";
  REQUIRE_THAT(manual, Mentions(fence));
  const std::size_t start = manual.find(fence) + fence.size();
  std::string block = manual.substr(start, manual.find("```", start) - start);
  REQUIRE_THAT(block, Mentions(upstream));
  return block.replace(block.find(upstream), upstream.size(), "127.0.0.1:" + port);
}

/// Writes a self-signed certificate and the configuration, and returns the command that runs nginx.
std::vector<std::string> nginx_command(const testing::Scratch& folder, const std::string& port,
                                       const std::string& location) {
  testing::Process openssl({"openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj",
                            "/CN=" + lab_host, "-keyout", folder.path("key.pem"), "-out",
                            folder.path("certificate.pem")});
  REQUIRE(openssl.wait() == 0);
  const std::string configuration = folder.write("nginx.conf", R"(
daemon off; master_process off; pid nginx.pid; error_log stderr notice;
events {}
http {
  access_log off;
  client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .; uwsgi_temp_path .; scgi_temp_path .;
  server {
    ssl_certificate certificate.pem; ssl_certificate_key key.pem;
    listen 127.0.0.1:)" + port + " ssl;\n" + location + "}}");
  return {testing::source_path("build/nginx/usr/sbin/nginx"),
          "-e",
          "stderr",
          "-p",
          folder.path(),
          "-c",
          configuration};
}

}  // namespace

TEST_CASE("a remote participant comes with an outside id over wss under a prefix, and leaves with a code") {
  const std::string port = unused_port();
  const std::string page = "https://" + lab_host + ':' + port + "/lab/";
  Lab lab({.study = R"(periods = 1
[completion]
code = "C1A2B3"
link = ")" + page + R"(done?participant={id}"
)",
           .simulated_seats = 1,
           .serve = {"--auto-start", "--public-url", page},
           .chromium = {"--ignore-certificate-errors"}});
  const testing::Scratch proxy_folder;
  testing::Process nginx(nginx_command(proxy_folder, port, documented_location(lab.server.port())));
  // It writes this file once it listens.
  testing::eventually(
      [&] { return std::filesystem::exists(proxy_folder.path("nginx.pid")) || !nginx.running(); });
  INFO(nginx.err());
  REQUIRE(nginx.running());

  const std::string id = "5f3c9a7e21b04d0012ab34cd";
  Tab tab(lab.chromium, page + "?layout&code=TEST&PROLIFIC_PID=" + id + "&STUDY_ID=1&SESSION_ID=2");
  CHECK_THAT(tab.await("act.").texts(), !Mentions("C1A2B3"));
  make_no_deal(tab);
  CHECK_THAT(tab.await("completion.code").texts("completion.code"), Mentions("C1A2B3"));
  tab.photograph("completion-1024x768");
  check_quiet(tab, page);

  tab.click("completion.copy");
  lab.chromium.call("", "Browser.grantPermissions", {{"permissions", Json::array({"clipboardReadWrite"})}});
  tab.await_script("navigator.clipboard.readText().then(text => text == 'C1A2B3')");
  tab.click("completion.open");
  CHECK(testing::eventually([&] {
    return lab.chromium.call("", "Target.getTargets").dump().find(page + "done?participant=" + id + '"') !=
           std::string::npos;
  }));

  lab.server.process().stop();
  const std::vector<std::string> ids = lab.exported("payments.csv", {"outside_id"});
  CHECK(std::count(ids.begin(), ids.end(), id + '|') == 1);
}

}  // namespace ctlab::browser
