#include "widgets/export/safe_file.hpp"

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <mutex>

#include <unistd.h>

#include "core/base/errors.hpp"

namespace hillhop {
namespace {

namespace fs = std::filesystem;

constexpr auto kScratchName = "part";

[[noreturn]] void failToWrite(const fs::path& path, int cause = errno) {
    throw WriteError(path.string(), Text::verbatim(std::generic_category().message(cause)));
}

/// `path` with links resolved. It must be a writable regular file, as a rename replaces anything.
fs::path writableTarget(const fs::path& path) {
    std::error_code error;
    const fs::file_status status = fs::status(path, error);
    if (!fs::exists(status))
        return fs::is_symlink(path, error) ? path.parent_path() / fs::read_symlink(path, error)
                                           : path;
    if (!fs::is_regular_file(status))
        throw WriteError(path.string(), Text::tr("it is not a regular file"));
    if (access(path.c_str(), W_OK) != 0) failToWrite(path);
    fs::path target = fs::canonical(path, error);
    if (error) failToWrite(path, error.value());
    return target;
}

}  // namespace

ScratchFolder::ScratchFolder(const fs::path& target) {
    std::string pattern = target.parent_path() / ".hillhop-XXXXXX";
    if (mkdtemp(pattern.data()) == nullptr) failToWrite(target);
    path_ = pattern;
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

SafeFile::SafeFile(const fs::path& path)
    : path_(path),
      target_(writableTarget(path)),
      scratch_(target_),
      file_(std::fopen((scratch_.path() / kScratchName).c_str(), "wb"), std::fclose) {
    if (!file_) failToWrite(path_);
}

void SafeFile::write(std::string_view bytes) {
    if (std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size()) failToWrite(path_);
}

void SafeFile::commit() {
    if (std::fflush(file_.get()) != 0 || fsync(fileno(file_.get())) != 0) failToWrite(path_);
    const fs::path written = scratch_.path() / kScratchName;
    std::error_code error;
    if (const fs::file_status older = fs::status(target_, error); fs::exists(older))
        fs::permissions(written, older.permissions(), error);
    fs::rename(written, target_, error);
    if (error) failToWrite(path_, error.value());
}

namespace {

/// Schedulers such as Slurm and LSF warn of a time limit with the last three.
constexpr std::array kStopSignals{SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGXCPU, SIGUSR1, SIGUSR2};

std::atomic<int> receivedSignal = 0;
std::mutex guardsMutex;
int guards = 0;

void receive(int signal) {
    receivedSignal = signal;
    // Only a second SIGINT kills. Other signals may come twice for one cause, as a hang-up does
    // from the terminal and from the shell.
    if (signal == SIGINT) std::signal(signal, SIG_DFL);
}

/// A signal that is ignored, as under nohup, stays so.
void handleAllWith(void (*handler)(int)) {
    for (const int signal : kStopSignals) {
        if (std::signal(signal, handler) == SIG_IGN) std::signal(signal, SIG_IGN);
    }
}

}  // namespace

StopSignals::StopSignals() {
    const std::scoped_lock lock(guardsMutex);
    if (guards++ == 0) handleAllWith(receive);
}

StopSignals::~StopSignals() {
    const std::scoped_lock lock(guardsMutex);
    if (--guards == 0) handleAllWith(SIG_DFL);
}

int StopSignals::received() {
    return receivedSignal;
}

}  // namespace hillhop
