#include "core/io/logs/growing_log.hpp"

#include <fstream>
#include <sstream>

#include "core/base/errors.hpp"

namespace hillhop {
namespace {

/// The rows that are read again: enough to tell a file that was written anew, and to derive
/// velocities across the join.
constexpr FrameIndex kOverlap = 32;

std::string_view wholeLinesOf(std::string_view text) {
    return text.substr(0, text.rfind('\n') + 1);
}

std::size_t offsetOfLine(std::string_view text, std::size_t line) {
    std::size_t offset = 0;
    while (--line > 0) offset = text.find('\n', offset) + 1;
    return offset;
}

}  // namespace

LogTable GrowingLog::readAll() {
    const std::string whole = readLogText(path_);
    const std::string_view text = wholeLinesOf(whole);
    LogTable table = parseLogTable(text, choices_);
    table.log.name = logNameOf(path_);
    settled_ = choices_;
    settled_.yUp = table.axes.yUp;
    settled_.scale = table.axes.scale;
    settled_.frameMillis = table.frameMillis;
    settled_.keepsFrames = true;
    heading_ = text.substr(0, offsetOfLine(text, table.firstDataLine));
    log_ = table.log;
    wholeRows_ = log_.rows.size();
    anchorIn(table, text, heading_.size(), 0);
    if (table.zero != 0 || log_.rowsPerFrame != 1) anchorOffset_.reset();
    return table;
}

void GrowingLog::anchorIn(const LogTable& table, std::string_view text, std::size_t offset,
                          FrameIndex frame) {
    anchorOffset_.reset();
    if (std::ssize(table.samples) <= kOverlap) return;
    const LogSample& anchor = *(table.samples.end() - kOverlap - 1);
    anchorOffset_ = offset + offsetOfLine(text, anchor.line) - heading_.size();
    anchorFrame_ = frame + std::llround(anchor.time);
}

std::optional<Log> GrowingLog::readNew() {
    if (!anchorOffset_) return std::nullopt;
    std::ifstream file(path_, std::ios::binary);
    std::ostringstream bytes;
    bytes << heading_ << file.seekg(static_cast<std::streamoff>(*anchorOffset_)).rdbuf();
    const std::string read = bytes.str();
    const std::string_view text = wholeLinesOf(read);
    LogTable tail;
    try {
        tail = parseLogTable(text, settled_);
    } catch (const InputError&) {
        return std::nullopt;
    }
    const FrameIndex known = log_.lastFrame() - anchorFrame_;
    const auto rows = static_cast<std::size_t>(anchorFrame_) + tail.log.rows.size();
    if (tail.log.lastFrame() < known || rows > std::min(2 * wholeRows_, kMostLogRows))
        return std::nullopt;
    for (FrameIndex frame = 0; frame <= known; ++frame) {
        if (distance(tail.log.at(frame).centre, log_.at(anchorFrame_ + frame).centre) > 1e-6)
            return std::nullopt;
    }
    // The velocities of the last rows were derived from one side only.
    const auto join = static_cast<std::size_t>(std::max<FrameIndex>(0, known - 3));
    const std::size_t first = static_cast<std::size_t>(anchorFrame_) + join;
    log_.rows = log_.rows.spliced(first, log_.rows.size() - first,
                                  std::span(tail.log.rows.cells()).subspan(join * LogRow::kWidth));
    anchorIn(tail, text, *anchorOffset_, anchorFrame_);
    return log_;
}

}  // namespace hillhop
