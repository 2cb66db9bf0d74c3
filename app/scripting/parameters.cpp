#include "app/scripting/parameters.hpp"

#include <QJSEngine>

#include "core/io/scenes/catalog.hpp"

namespace hillhop::scripting {
namespace {

QJSValue scalarOf(const Param& param, double value) {
    if (param.type == ParamType::Toggle) return {value != 0};
    if (param.type == ParamType::Choice)
        return {QString::fromUtf8(param.options.at(static_cast<std::size_t>(value)).key)};
    return {value};
}

QJSValue recordsOf(const Param& list, const Rows& rows, QJSEngine& engine) {
    QJSValue array = engine.newArray();
    for (quint32 row = 0; row < rows.size(); ++row) {
        QJSValue record = engine.newObject();
        for (std::size_t field = 0; field < list.fields.size(); ++field) {
            const Param& param = list.fields[field];
            record.setProperty(QString::fromUtf8(param.key), scalarOf(param, rows[row][field]));
        }
        array.setProperty(row, record);
    }
    return array;
}

QJSValue namedRowsOf(const Param& param, ParamId id, const Values& values, QJSEngine& engine) {
    QJSValue all = engine.newObject();
    for (const auto& [name, row] : values.namedRows(id).rows) {
        QJSValue record = engine.newObject();
        for (std::size_t field = 0; field < row.size(); ++field) {
            record.setProperty(
                QString::fromUtf8(param.fields[field].key),
                scalarOf(param.fields[field], values.number(Address::inNamedRow(id, name, field))));
        }
        all.setProperty(QString::fromUtf8(name), record);
    }
    return all;
}

/// Returns undefined for values that may be huge, such as points and paths.
QJSValue valueOf(const Param& param, ParamId id, const Values& values, QJSEngine& engine) {
    const Value& value = values.at(id);
    if (param.type == ParamType::NamedRows) return namedRowsOf(param, id, values, engine);
    if (param.isScalar()) return scalarOf(param, std::get<double>(value));
    if (param.isList() && !param.isLongList())
        return recordsOf(param, std::get<Rows>(value), engine);
    if (const auto* formula = std::get_if<Formula>(&value))
        return {QString::fromUtf8(formula->text)};
    if (!param.isByName) return {};
    QJSValue object = engine.newObject();
    for (const auto& [name, number] : std::get<Coefficients>(value))
        object.setProperty(QString::fromUtf8(name), number);
    return object;
}

}  // namespace

QJSValue parametersFrom(const Values& values, QJSEngine& engine) {
    QJSValue all = engine.newObject();
    for (const Param& param : sceneKindNamed("hills").schema.params) {
        const std::optional<ParamId> id = values.find(param.key);
        const QJSValue value = id ? valueOf(param, *id, values, engine) : QJSValue();
        if (value.isUndefined()) continue;
        QStringList path = QString::fromUtf8(param.key).split('.');
        const QString name = path.takeLast();
        QJSValue group = all;
        for (const QString& part : path) {
            if (!group.hasOwnProperty(part)) group.setProperty(part, engine.newObject());
            group = group.property(part);
        }
        group.setProperty(name, value);
    }
    return all;
}

}  // namespace hillhop::scripting
