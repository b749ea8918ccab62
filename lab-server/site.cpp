#include "lab-server/site.hpp"

#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <regex>

#include "experiments/study/sha256.hpp"
#include "formats/files/file.hpp"
#include "game/error.hpp"

namespace ctlab {

namespace {

constexpr auto content_policy =
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self' data:; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

constexpr std::string_view page_without_client =
    "<!doctype html><meta charset=utf-8><title>ctlab</title><h1>This server has no browser client</h1>"
    "<p>Participants: please call the experimenter."
    "<p>Experimenters: run <code>./run web</code> in ctlab's folder, and start <code>ctlab serve</code> "
    "again "
    "with the same <code>--db</code>. The session goes on where it was.\n";

const std::map<std::string, std::string>& media_types() {
  static const std::map<std::string, std::string> types{
      {".html", "text/html; charset=utf-8"}, {".js", "text/javascript; charset=utf-8"},
      {".css", "text/css; charset=utf-8"},   {".txt", "text/plain; charset=utf-8"},
      {".wasm", "application/wasm"},         {".svg", "image/svg+xml"}};
  return types;
}

Response respond(int status, std::string_view body, const std::string& extension = ".txt") {
  return {status,
          {{"Content-Type", media_types().at(extension)},
           {"Content-Security-Policy", content_policy},
           {"X-Content-Type-Options", "nosniff"},
           // Links hold the code and a participant's id.
           {"Referrer-Policy", "no-referrer"},
           {"Cache-Control", "no-cache"}},
          body};
}

Response with_header(Response response, const std::string& name, const std::string& value) {
  response.headers.emplace_back(name, value);
  return response;
}

}  // namespace

PublicUrl PublicUrl::parse(const std::string& url) {
  static const std::regex pattern(R"((https?)://([-\w.]+|\[[\da-f:]+\])(:\d{1,5})?((/[-\w.~]+)*)/?)",
                                  std::regex::icase);
  std::smatch parts;
  if (url.size() > 500 || !std::regex_match(url, parts, pattern))
    throw InputError("--public-url \"" + url + "\" is not an address such as https://lab.example.org/study/");
  const std::string scheme = boost::to_lower_copy(parts.str(1));
  const bool usual_port = parts[3] == (scheme == "https" ? ":443" : ":80");
  return {scheme + "://" + boost::to_lower_copy(parts.str(2)) + (usual_port ? "" : parts.str(3)),
          parts.str(4) + '/'};
}

std::string Request::header(const std::string& name) const {
  const auto found = headers.find(name);
  return found == headers.end() ? "" : found->second;
}

Site::Site(const std::filesystem::path& folder, std::optional<PublicUrl> public_url)
    : public_url_(std::move(public_url)) {
  std::error_code absent;
  for (const auto& entry : std::filesystem::directory_iterator(folder, absent)) {
    if (!entry.is_regular_file()) continue;
    File& file = files_[entry.path().filename()];
    file.bytes = read_file(entry.path());
    file.tag = '"' + sha256(file.bytes).substr(0, 32) + '"';
  }
}

std::optional<Response> Site::answer(const Request& request, Millis now) {
  if (request.upgrade) {
    if (trusts_origin(request)) return std::nullopt;
    return respond(
        403, "A page of another origin may not connect. Behind a proxy, give ctlab serve --public-url.\n");
  }
  if (meters_.size() > limits::connections)
    std::erase_if(meters_, [&](const auto& entry) { return entry.second.idle(now); });
  if (!meters_[address_of(request)].allows(limits::file_requests, now))
    return with_header(respond(429, "Too many requests. Please wait a moment, and reload.\n"), "Retry-After",
                       "1");
  if (request.method != "GET" && request.method != "HEAD")
    return with_header(respond(405, "Only GET and HEAD are answered.\n"), "Allow", "GET, HEAD");
  return file_for(request);
}

std::string Site::address_of(const Request& request) const {
  const std::string forwarded = request.header("x-forwarded-for");
  if (!public_url_ || !request.from_loopback || forwarded.empty()) return request.from;
  // Only the last entry is the proxy's own word.
  return boost::trim_copy(forwarded.substr(forwarded.rfind(',') + 1));
}

bool Site::trusts_origin(const Request& request) const {
  // Programs send none; a browser always does.
  if (!request.headers.contains("origin")) return true;
  const std::string origin = boost::to_lower_copy(request.header("origin"));
  const std::string host = boost::to_lower_copy(request.header("host"));
  return origin == "http://" + host || origin == "https://" + host ||
         (public_url_ && origin == public_url_->origin);
}

Response Site::file_for(const Request& request) const {
  const std::string path = request.target.substr(0, request.target.find('?'));
  // A proxy may strip the prefix or pass it on.
  const std::string prefix = public_url_ && path.starts_with(public_url_->prefix) ? public_url_->prefix : "/";
  std::string name = path == prefix ? "index.html" : path.substr(std::min(prefix.size(), path.size()));
  if (name == "index.html" && !has_client()) return respond(503, page_without_client, ".html");
  const std::string extension = std::filesystem::path(name).extension();
  if (!files_.contains(name) || !media_types().contains(extension))
    return respond(404, "There is no such page.\n");

  const bool packed =
      files_.contains(name + ".gz") && request.header("accept-encoding").find("gzip") != std::string::npos;
  const File& file = files_.at(packed ? name + ".gz" : name);
  const bool cached = request.header("if-none-match").find(file.tag) != std::string::npos;
  Response response = cached ? respond(304, "", extension) : respond(200, file.bytes, extension);
  response.headers.insert(response.headers.end(), {{"ETag", file.tag}, {"Vary", "Accept-Encoding"}});
  return packed ? with_header(response, "Content-Encoding", "gzip") : response;
}

std::filesystem::path browser_client_folder() {
  return std::filesystem::read_symlink("/proc/self/exe").parent_path().parent_path() / "share/ctlab/web";
}

}  // namespace ctlab
