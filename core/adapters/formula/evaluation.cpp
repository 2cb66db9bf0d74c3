#include "core/adapters/formula/evaluation.hpp"

#include <cmath>
#include <memory>
#include <numbers>

#include <muParser.h>

#include "core/adapters/formula/screening.hpp"
#include "core/params/formula.hpp"

namespace hillhop {

namespace {

template <class Map>
std::vector<std::string_view> namesIn(const Map& map) {
    std::vector<std::string_view> names;
    names.reserve(map.size());
    for (const auto& [name, meaning] : map) names.emplace_back(name);
    return names;
}

FormulaError placed(const mu::ParserError& error, std::string_view text) {
    // muParser's error position is just past the offending token.
    const auto end = static_cast<std::size_t>(std::max(error.GetPos(), 0));
    const std::size_t offset = std::min(end, text.size() - 1);
    switch (error.GetCode()) {
        case mu::ecTOO_MANY_PARAMS:
            return {offset, 1, Text::tr("%1 is given too many values").arg(error.GetToken())};
        case mu::ecTOO_FEW_PARAMS:
            return {offset, 1, Text::tr("%1 is given too few values").arg(error.GetToken())};
        default:
            return {offset, 1, Text::tr("\"%1\" cannot come here").arg(text.substr(offset, 1))};
    }
}

/// muParser, and the variables that it points to.
class Evaluator {
public:
    /// A predefined name keeps its meaning unless it is among `given`.
    explicit Evaluator(std::string_view text, const std::vector<std::string>& given = {}) {
        // muParser's optimiser reorders arithmetic, and folds && and || as whole numbers.
        parser_.EnableOptimizer(false);
        addVocabulary();
        Screened screened = screen(text, namesIn(parser_.GetFunDef()), namesIn(parser_.GetConst()));
        names_ = std::move(screened.names);
        coefficients_.resize(given.size());
        try {
            parser_.DefineVar("x", &x_);
            for (const std::string& name : names_) {
                const auto found = std::ranges::find(given, name);
                parser_.DefineVar(
                    name, found != given.end()
                              ? &coefficients_[static_cast<std::size_t>(found - given.begin())]
                              : usualValueOf(name));
            }
            parser_.SetExpr(screened.text);
            parser_.Eval();
        } catch (const mu::ParserError& error) {
            throw placed(error, text);
        }
    }
    Evaluator(const Evaluator&) = delete;
    Evaluator& operator=(const Evaluator&) = delete;

    [[nodiscard]] const std::vector<std::string>& names() const { return names_; }
    [[nodiscard]] std::span<double> coefficients() { return coefficients_; }

    double at(double x) {
        x_ = x;
        return parser_.Eval();
    }

private:
    double* usualValueOf(std::string_view name) {
        if (name == "X") return &x_;
        return name == "e" ? &e_ : &pi_;
    }

    void addVocabulary() {
        // muParser's own _pi has only 13 digits.
        for (const char* name : {"pi", "_pi"}) parser_.DefineConst(name, std::numbers::pi);
        parser_.DefineFun(
            "floor", +[](double v) { return std::floor(v); });
        parser_.DefineFun(
            "ceil", +[](double v) { return std::ceil(v); });
        parser_.DefineFun(
            "round", +[](double v) { return std::round(v); });
        parser_.DefineFun(
            "pow", +[](double v, double power) { return std::pow(v, power); });
        parser_.DefineFun(
            "mod", +[](double v, double period) { return v - period * std::floor(v / period); });
    }

    mu::Parser parser_;
    double x_ = 0;
    double e_ = std::numbers::e;
    double pi_ = std::numbers::pi;
    std::vector<std::string> names_;
    std::vector<double> coefficients_;
};

}  // namespace

Formula readFormula(std::string_view text) {
    std::vector<std::string> names = Evaluator(text).names();
    return {std::string(text), std::move(names)};
}

Function functionOf(const Formula& formula, std::span<const double> coefficients) {
    auto evaluator = std::make_shared<Evaluator>(formula.text, formula.names);
    std::ranges::copy(coefficients, evaluator->coefficients().begin());
    return [evaluator = std::move(evaluator)](double x) { return evaluator->at(x); };
}

void requireFormulas() {}

}  // namespace hillhop
