#include "core/report/importance/importance_report.h"

namespace wb {
namespace {

QString duplicateSetName(std::size_t set) {
    return set < 26 ? QString(QChar(static_cast<char16_t>(u'A' + set))) : QString::number(set + 1);
}

Message spreadText(const Spread& spread) {
    return isMissing(spread.mean) ? Message::verbatim(importanceText(spread.mean))
                                  : Message::tr("%1 (%2 to %3)")
                                        .arg(importanceText(spread.mean))
                                        .arg(importanceText(spread.low))
                                        .arg(importanceText(spread.high));
}

Cell spreadCell(const Spread& spread) {
    Cell cell = Cell::range(spreadText(spread), spread.low, spread.high);
    cell.exact.insert(cell.exact.begin(), {spread.mean, Message::verbatim("%")});
    return cell;
}

ImportanceBar barOf(const VariableImportance& variable, const Importance& importance) {
    // The one variable that Wattbench names itself. Flags and JSON know it by its English name.
    const Message name =
        variable.name == u"Calendar" ? Message::tr("Calendar") : Message::verbatim(variable.name);
    ImportanceBar bar{.variable = variable, .name = name, .alert = variable.rescaledTarget};
    Message more;
    for (std::size_t set = 0; set < importance.nearDuplicates.size(); ++set) {
        if (QStringList others = importance.nearDuplicates[set]; others.removeOne(variable.name)) {
            bar.remark = Message::tr("Near-duplicate %1").arg(duplicateSetName(set));
            more = Message::tr("A near-duplicate of %1.").arg(others.join(", "));
        }
    }
    if (variable.constant || variable.rescaledTarget) {
        bar.remark = variable.constant ? Message::tr("Constant") : Message::tr("Restates the target");
    }
    bar.detail = Message::tr("%1\nPermutation %2\nImpurity %3\n%4")
                     .arg(name)
                     .arg(spreadText(variable.permutation))
                     .arg(spreadText(variable.impurity))
                     .arg(more);
    return bar;
}

void widenTo(Interval& reach, const Spread& spread) {
    reach = {std::fmin(reach.low, spread.low), std::fmax(reach.high, spread.high)};
}

} // namespace

QString importanceText(double percent) {
    return Cell::percent(std::round(10 * percent) / 10 + 0.0).text.text();
}

ImportanceBars importanceBars(const Importance& importance, ImportanceMeasure rankedBy) {
    ImportanceBars chart{.permutation = {0, 1}, .impurity = {0, 1}};
    for (const VariableImportance& variable : importance.ranked(rankedBy)) {
        chart.bars.push_back(barOf(variable, importance));
        widenTo(chart.permutation, variable.permutation);
        widenTo(chart.impurity, variable.impurity);
    }
    return chart;
}

Sheet importanceSheet(const Importance& importance, ImportanceMeasure rankedBy, const QStringList& selected) {
    return importanceSheet(importanceBars(importance, rankedBy), selected);
}

Sheet importanceSheet(const ImportanceBars& bars, const QStringList& selected) {
    Sheet sheet{{Message::tr("Variable"), Message::tr("Permutation"), Message::tr("Impurity"),
                 Message::tr("Selected"), Message::tr("Remark")}};
    for (const ImportanceBar& bar : bars.bars) {
        sheet.rows.push_back(
            {Cell::of(bar.name), spreadCell(bar.variable.permutation), spreadCell(bar.variable.impurity),
             Cell::of(selected.contains(bar.variable.name) ? Message::tr("yes") : Message::tr("no")),
             Cell::of(bar.remark)});
    }
    return sheet;
}

Message importanceBasis(const Importance& importance) {
    Message rows =
        Message::tr("From %1 training rows.").arg(numberText(static_cast<double>(importance.rows)));
    if (isMissing(importance.explained)) {
        return rows;
    }
    return importance.explained < 0.05
               ? Message::tr("%1 The forest explains next to nothing of the rows that it did not see, so the "
                             "order may be chance.")
                     .arg(rows)
               : Message::tr("%1 The forest explains %2% of the variance of the rows that it did not see.")
                     .arg(rows)
                     .arg(std::lround(100 * importance.explained));
}

std::vector<Message> nearDuplicateLines(const Importance& importance) {
    std::vector<Message> lines;
    lines.reserve(importance.nearDuplicates.size());
    for (const QStringList& names : importance.nearDuplicates) {
        lines.push_back(Message::tr("%1: %2").arg(duplicateSetName(lines.size())).arg(names.join(", ")));
    }
    return lines;
}

} // namespace wb
