#include "core/compare/grid.h"

#include "core/compare/plans.h"

#include <QRegularExpression>

#include <algorithm>

namespace wb {
namespace {

constexpr Index kMostPoints = 200;

bool decidesWhatIsScored(const QString& key) {
    return key == u"protocol" || key == u"test-from" || key == u"horizon";
}

/// Checked, spelled in one way, and each once.
QStringList valuesOn(const GridAxis& axis) {
    ForecastOptions scratch;
    const Options declared = declareAll(scratch);
    const Option& option = optionNamed(declared, axis.key);
    if (decidesWhatIsScored(axis.key) || option.kind == Option::Kind::Structured) {
        throw Error(
            Message::tr("Grid (--grid): \"%1\" cannot be searched. Set it for all the points instead.")
                .arg(axis.key));
    }
    const bool isList = option.kind == Option::Kind::Numbers || option.kind == Option::Kind::Names;
    QStringList values;
    for (const QString& typed : axis.values.split(QRegularExpression(isList ? "[|]" : "[|,]"))) {
        if (!typed.trimmed().isEmpty()) {
            option.assignText(typed.trimmed());
            values << option.valueText();
        }
    }
    values.removeDuplicates();
    if (values.isEmpty()) {
        throw Error(
            Message::tr("Grid (--grid): give the values to try for %1, as in window=24,48.").arg(axis.key));
    }
    return values;
}

std::vector<Settings> pointsOf(const std::vector<GridAxis>& axes) {
    std::vector<Settings> points(1);
    for (const GridAxis& axis : axes) {
        const QStringList values = valuesOn(axis);
        if (std::ranges::count(axes, axis.key, &GridAxis::key) > 1) {
            throw Error(
                Message::tr("Grid (--grid): %1 is there twice. List all its values once.").arg(axis.key));
        }
        if (std::ssize(points) * values.size() > kMostPoints) {
            throw Error(
                Message::tr("Grid (--grid): it has more than %1 points. Try fewer values.").arg(kMostPoints));
        }
        std::vector<Settings> wider;
        for (const Settings& point : points) {
            for (const QString& value : values) {
                wider.emplace_back(point).push_back({axis.key, value});
            }
        }
        points = std::move(wider);
    }
    return points;
}

} // namespace

std::vector<GridAxis> GridOptions::axes() const {
    std::vector<GridAxis> listed;
    for (const QString& part : grid.split(u';')) {
        if (!part.trimmed().isEmpty()) {
            listed.push_back({part.section(u'=', 0, 0).trimmed(), part.section(u'=', 1).trimmed()});
        }
    }
    return listed;
}

void GridOptions::setAxes(const std::vector<GridAxis>& axes) {
    QStringList parts;
    for (const GridAxis& axis : axes) {
        parts << axis.key + u'=' + QString(axis.values).replace(u';', u'|');
    }
    grid = parts.join("; ");
}

Options GridOptions::declare() {
    return {Option::text("grid", grid)
                .titled(Message::tr("Grid"),
                        Message::tr("Search these options of train on the validation part, as in "
                                    "\"window=24,48; lstm-units=32|64,64\"."))
                .editedByPage()};
}

Choices searchableOptions() {
    ForecastOptions scratch;
    Choices choices;
    for (const Option& option : declareAll(scratch)) {
        if (!decidesWhatIsScored(option.key) && option.kind != Option::Kind::Structured) {
            choices.push_back({option.key, option.label});
        }
    }
    return choices;
}

QString startingValues(const QString& key, ForecastOptions options) {
    constexpr std::size_t fewChoices = 4;
    const Options declared = declareAll(options);
    const auto option = std::ranges::find(declared, key, &Option::key);
    if (option == declared.end()) {
        return {};
    }
    QStringList keys;
    std::ranges::transform(option->choices, std::back_inserter(keys), &Choice::key);
    return option->kind == Option::Kind::Flag                        ? QStringLiteral("no | yes")
           : !keys.isEmpty() && option->choices.size() <= fewChoices ? keys.join(" | ")
                                                                     : option->valueText();
}

Plan gridPlan(const Table& table, const ForecastOptions& options, const GridOptions& grid) {
    const std::vector<GridAxis> axes = grid.axes();
    if (axes.empty()) {
        throw Error(Message::tr("Choose an option to search (--grid), and the values to try."));
    }
    std::vector<Candidate> candidates;
    for (Settings& point : pointsOf(axes)) {
        QStringList parts;
        for (const Setting& setting : point) {
            parts << setting.key + u'=' + setting.value;
        }
        const QString key = parts.join("; ");
        candidates.push_back({key, Message::verbatim(key), std::move(point)});
    }
    return {roundTestedOn(splitOf(table, options.split).validation, table, options, std::move(candidates))};
}

} // namespace wb
