#pragma once

#include "core/savings/estimate.h"

#include <QVariant>

namespace wb::test {

/// Two files' text, taken through every step to an estimate.
struct WorkedCase {
    savings::Both<QByteArray> files;
    savings::OriginOptions origin;
    savings::ColumnOptions columns;
    savings::MeterOptions meters;
    savings::MethodOptions method;
    savings::EfficiencyOptions efficiency;
    savings::ReferenceOptions reference;

    savings::Samples samples;
    savings::Fit fit;
    savings::Estimate estimate;

    /// Returns the saving.
    double run() {
        const auto sourcesOf = [](const char* name, const QByteArray& text) {
            return std::vector<Source>(text.isEmpty() ? 0 : 1, Source{name, text});
        };
        const savings::Tables tables = readTables(
            {sourcesOf("old.csv", files.baseline), sourcesOf("new.csv", files.commissioning)}, origin, {}, 1);
        samples = samplesOf(tables, columnUses(tables, columns), columns, meters);
        fit = fitPlant(samples, method, efficiency, 1);
        estimate = estimateSaving(samples, fit, reference);
        return estimate.reference.saving.value;
    }

    /// The text of the warnings with this code.
    QString warning(const QString& code) const {
        QString text;
        for (const Warnings& warnings : {samples.warnings, fit.warnings, estimate.warnings}) {
            for (const Warning& each : warnings) {
                text += each.code == code ? each.message.text() : QString();
            }
        }
        return text;
    }
};

/// Rows of `cells(x, y)`, where x and y are uniform on 1 to 3.
inline QByteArray csvOf(const QByteArray& header, int rows,
                        const std::function<QVariantList(double, double)>& cells) {
    Random random(rows);
    QByteArray text = header.isEmpty() ? header : header + '\n';
    for (int row = 0; row < rows; ++row) {
        const double x = random.uniform(1, 3);
        QByteArrayList line;
        for (const QVariant& cell : cells(x, random.uniform(1, 3))) {
            line << cell.toByteArray();
        }
        text += line.join(',') + '\n';
    }
    return text;
}

/// The old plant uses 10 (x + y) and the new one 8 (x + y), so at x = y = 2 the saving is 8.
inline WorkedCase plainCase() {
    return {.files = {csvOf("x,y,Energy (kWh)", 80,
                            [](double x, double y) { return QVariantList{x, y, 10 * (x + y)}; }),
                      csvOf("x,y,Energy (kWh)", 12,
                            [](double x, double y) { return QVariantList{x, y, 8 * (x + y)}; })},
            .reference = {.at = {"x=2", "y=2"}}};
}

} // namespace wb::test
