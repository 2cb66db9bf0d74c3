#pragma once

#include <QHash>
#include <QJsonArray>

namespace hillhop {

/// A JSON list that holds each value once, so that what repeats can be written as an index.
class SharedList {
public:
    /// Adds the value if it is new.
    qsizetype indexOf(const QJsonValue& value) {
        const qsizetype index = indices_.value(value, values_.size());
        if (index == values_.size()) {
            indices_.insert(value, index);
            values_.append(value);
        }
        return index;
    }
    [[nodiscard]] const QJsonArray& values() const { return values_; }

private:
    QHash<QJsonValue, qsizetype> indices_;
    QJsonArray values_;
};

}  // namespace hillhop
