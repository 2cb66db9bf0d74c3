#pragma once

#include <functional>
#include <string>
#include <vector>

#include "core/base/vec.hpp"

// RapidCheck behind a few plain functions, so that only one file pays for its templates.
namespace hillhop::test {

/// Checks `property` on `cases` generated inputs, and prints a shrunk failing one. The seed is
/// fixed; HILLHOP_SEED picks another, and HILLHOP_EFFORT multiplies the cases.
bool holdsForAll(int cases, const std::function<void()>& property);

// These are called from inside a property.
int anyWhole(int from, int to);
double anyNumber(double from, double to);
/// Evenly spread over the orders of magnitude.
double anyMagnitude(double from, double to);
bool anyTruth();
void require(bool condition, const std::string& what);
void requireAtMost(double value, double limit, const std::string& what);
/// Printed if the case fails.
void note(const std::string& text);

template <class Item>
Item anyOf(const std::vector<Item>& items) {
    return items[static_cast<std::size_t>(anyWhole(0, static_cast<int>(items.size()) - 1))];
}

}  // namespace hillhop::test
