#include "lab-server/site.hpp"

#include "tests/support/catch.hpp"
#include "tests/support/places.hpp"

namespace ctlab::testing {
namespace {

Site site_with_client(const std::string& public_url = "") {
  const Scratch scratch;
  scratch.write("web/index.html", "the page");
  scratch.write("web/ctlab.wasm", "plain");
  scratch.write("web/ctlab.wasm.gz", "packed");
  scratch.write("web/monday.db", "left here by mistake");
  scratch.write("secret.txt", "outside");
  return {scratch.path("web"),
          public_url.empty() ? std::nullopt : std::optional(PublicUrl::parse(public_url))};
}

Response get(Site& site, const std::string& target, const std::map<std::string, std::string>& headers = {}) {
  return site.answer({.method = "GET", .target = target, .from = "a", .headers = headers}, 0).value();
}

std::string header_of(const Response& response, const std::string& name) {
  return std::map(response.headers.begin(), response.headers.end())[name];
}

TEST_CASE("the site serves its own files and nothing else") {
  Site site = site_with_client();
  CHECK(get(site, "/?code=A&seat=../b").body == "the page");
  CHECK(header_of(get(site, "/ctlab.wasm"), "Content-Type") == "application/wasm");
  CHECK_THAT(header_of(get(site, "/"), "Content-Security-Policy"), Mentions("default-src 'none'"));
  for (const char* target : {"/../secret.txt", "/%2e%2e/secret.txt", "//index.html", "/monday.db", "/x/", ""})
    CHECK(get(site, target).status == 404);
  CHECK(site.answer({.method = "POST", .target = "/"}, 0).value().status == 405);
}

TEST_CASE("a file goes packed to who takes it, and not again to who has it") {
  Site site = site_with_client();
  const Response plain = get(site, "/ctlab.wasm");
  const Response packed = get(site, "/ctlab.wasm", {{"accept-encoding", "gzip, br"}});
  CHECK(plain.body == "plain");
  CHECK(packed.body == "packed");
  CHECK(header_of(packed, "Content-Encoding") == "gzip");
  CHECK(get(site, "/ctlab.wasm", {{"if-none-match", header_of(plain, "ETag")}}).status == 304);
  CHECK(get(site, "/ctlab.wasm", {{"if-none-match", header_of(packed, "ETag")}}).status == 200);
}

TEST_CASE("a server without the browser client says how to get it") {
  Site site(Scratch().path("absent"), std::nullopt);
  CHECK(get(site, "/").status == 503);
  CHECK_THAT(std::string(get(site, "/").body), Mentions("./run web"));
}

TEST_CASE("only the server's own page, or a program, may open a WebSocket") {
  Site site = site_with_client("HTTPS://Lab.Example.org:443/study");
  const auto admits = [&](const std::string& origin) {
    return !site.answer({.upgrade = true, .headers = {{"host", "pc:8080"}, {"origin", origin}}}, 0);
  };
  CHECK(admits("http://pc:8080"));
  CHECK(admits("https://lab.example.org"));
  CHECK_FALSE(site.answer({.upgrade = true}, 0));
  for (const char* origin :
       {"http://pc:8081", "https://lab.example.org.example.com", "http://lab.example.org", "null", ""})
    CHECK_FALSE(admits(origin));
}

TEST_CASE("behind a proxy the prefix may stay or go, and only the proxy's word for an address counts") {
  Site site = site_with_client("https://lab.example.org/study/");
  CHECK(get(site, "/study/?code=A").body == "the page");
  CHECK(get(site, "/study/ctlab.wasm").body == get(site, "/ctlab.wasm").body);
  Request request{.from = "near", .from_loopback = true, .headers = {{"x-forwarded-for", "claimed, real"}}};
  CHECK(site.address_of(request) == "real");
  CHECK(site_with_client().address_of(request) == "near");
  request.from_loopback = false;
  CHECK(site.address_of(request) == "near");
  CHECK_THROWS_WITH(PublicUrl::parse("lab.example.org/?x"), Mentions("--public-url"));
}

TEST_CASE("an address that asks too often waits, and holds up no other") {
  Site site = site_with_client();
  int served = 0;
  while (served < 5000 && get(site, "/").status == 200) ++served;
  CHECK(served == 3000);
  CHECK(site.answer({.method = "GET", .target = "/", .from = "b"}, 0).value().status == 200);
  CHECK(site.answer({.method = "GET", .target = "/", .from = "a"}, 20).value().status == 200);
}

}  // namespace
}  // namespace ctlab::testing
