// ctlab payments
#include <fmt/format.h>

#include "analysis/export/file_set.hpp"
#include "analysis/export/tables.hpp"
#include "analysis/pay/pay_sheet.hpp"
#include "cli/command.hpp"
#include "formats/files/file.hpp"

namespace ctlab::cli {

namespace {

struct PaymentsArguments {
  std::string file;
  std::string out;
  bool json = false;
};

int run_payments(const PaymentsArguments& arguments) {
  const StoredSession stored = read_session(arguments.file);
  const SessionRecords records = records_of(stored.session);
  const PaySheet sheet = pay_sheet_of(stored, records);
  // Printed first: with a full disk, people must still be paid.
  fmt::print("{}", arguments.json ? sheet_as_json(sheet) : sheet_as_text(sheet));
  if (arguments.out.empty()) return 0;
  FileSet files(arguments.out);
  write_file(files.add("payments.csv"), format_csv(payments_data(stored.info.id, records.payments)));
  write_file(files.add("payment-sheet.html"), sheet_as_page(sheet));
  write_file(files.add("receipts.html"), receipts_as_page(sheet));
  for (const std::filesystem::path& file : files.publish()) fmt::print(stderr, "Wrote {}\n", file.string());
  return 0;
}

}  // namespace

Command payments_command() {
  const auto arguments = std::make_shared<PaymentsArguments>();
  return {
      .name = "payments",
      .summary = "Print what each seat is paid; write a sheet to sign, and receipts",
      .example = "ctlab payments session.db --out pay",
      .arguments = {{"FILE", &arguments->file, "A session file; it may still be in play", required},
                    {"--out", &arguments->out,
                     "A folder for payment-sheet.html, receipts.html and payments.csv"},
                    {"--json", &arguments->json, "Print JSON, with money in the currency's smallest unit"}},
      .run = [arguments] { return run_payments(*arguments); }};
}

}  // namespace ctlab::cli
