#pragma once

namespace hillhop {

/// While one of these lives, a signal that would end the program, such as Ctrl+C or a hang-up, only
/// asks the work to stop, so that it can remove its files. A second Ctrl+C ends the program.
class StopSignals {
public:
    StopSignals();
    ~StopSignals();
    StopSignals(const StopSignals&) = delete;
    StopSignals& operator=(const StopSignals&) = delete;

    /// The signal that has come, or 0.
    [[nodiscard]] static int received();
};

}  // namespace hillhop
