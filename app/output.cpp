#include "app/output.hpp"

#include <cerrno>
#include <cstdio>
#include <iostream>
#include <system_error>

#include <fmt/format.h>
#include <unistd.h>

#include "app/commands.hpp"
#include "core/base/errors.hpp"
#include "widgets/export/safe_file.hpp"

namespace hillhop::app {
namespace {

[[noreturn]] void failToWrite() {
    throw WriteError("the output", Text::verbatim(std::generic_category().message(errno)));
}

}  // namespace

void print(std::string_view text) {
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size()) failToWrite();
}

void flushOutput() {
    if (std::fflush(stdout) != 0) failToWrite();
}

void note(std::string_view text) {
    fmt::print(stderr, "hillhop: note: {}\n", text);
}

void noteNoEffect(std::string_view what, std::string_view why) {
    note(fmt::format("{} has no effect: {}", what, why));
}

void saveOutput(const std::string& file, std::string_view bytes) {
    const StopSignals stopSignals;
    saveFile(file, bytes);
}

void printAligned(const std::vector<std::vector<std::string>>& rows) {
    // One long cell should not push a whole column aside.
    constexpr std::size_t kWidest = 34;
    std::vector<std::size_t> widths(rows.front().size());
    for (const auto& row : rows) {
        for (std::size_t i = 0; i < row.size(); ++i) {
            if (row[i].size() <= kWidest) widths[i] = std::max(widths[i], row[i].size());
        }
    }
    for (const auto& row : rows) {
        for (std::size_t i = 0; i + 1 < row.size(); ++i)
            print(fmt::format("{:{}}  ", row[i], widths[i]));
        print(row.back() + "\n");
    }
}

void execute(const PrintCommand& command) {
    print(command.text);
}

namespace {

constexpr std::chrono::milliseconds kInterval{200};

}  // namespace

TerminalProgress::TerminalProgress(bool wanted)
    : visible_(wanted && isatty(STDERR_FILENO) != 0),
      due_(std::chrono::steady_clock::now() + kInterval) {}

TerminalProgress::~TerminalProgress() {
    if (shown_) std::cerr << "\r     \r";
}

void TerminalProgress::report(double share) {
    if (visible_ && std::chrono::steady_clock::now() > due_) {
        due_ = std::chrono::steady_clock::now() + kInterval;
        shown_ = true;
        std::cerr << '\r' << static_cast<int>(100 * share) << " %";
    }
}

bool outputIsTerminal() {
    return isatty(STDOUT_FILENO) != 0;
}

}  // namespace hillhop::app
