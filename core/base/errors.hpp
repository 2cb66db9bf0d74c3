#pragma once

#include <memory>
#include <stdexcept>
#include <string_view>
#include <utility>

#include "core/base/text.hpp"

namespace hillhop {

/// A failure whose message is fit to show to a user.
class Error : public std::runtime_error {
public:
    explicit Error(Text message)
        : std::runtime_error(message.english()),
          message_(std::make_shared<const Text>(std::move(message))) {}

    [[nodiscard]] const Text& message() const { return *message_; }

private:
    std::shared_ptr<const Text> message_;  // shared, as copying an exception must not throw
};

/// A failure that the user's input caused.
class InputError : public Error {
public:
    using Error::Error;

    /// `place` is a file, a key or a flag.
    InputError(std::string_view place, Text problem)
        : Error(Text::tr("%1: %2").arg(place).arg(std::move(problem))) {}
};

class WriteError : public Error {
public:
    WriteError(std::string_view path, Text cause)
        : Error(Text::tr("cannot write %1: %2").arg(path).arg(std::move(cause))) {}
};

class Cancelled : public Error {
public:
    Cancelled() : Error(Text::tr("cancelled; nothing was written")) {}
};

/// Throws an InputError that names a line of a file, counting from 1.
[[noreturn]] inline void refuseLine(std::size_t line, const Text& problem) {
    throw InputError(Text::tr("line %1: %2").arg(static_cast<double>(line)).arg(problem));
}

/// Calls `action`, and names `place` in any InputError that it throws.
template <class Action>
decltype(auto) within(std::string_view place, Action&& action) {
    try {
        return std::forward<Action>(action)();
    } catch (const InputError& error) {
        throw InputError(place, error.message());
    }
}

}  // namespace hillhop
