#include "tests/core/project/projects.h"

#include "core/cleaning/cleaning.h"
#include "core/compare/plans.h"
#include "core/project/annual_study.h"
#include "core/project/load_study.h"
#include "core/project/savings_study.h"
#include "tests/support/harness.h"

#include <QRegularExpression>

namespace wb::test {
namespace {

using Change = double (*)(double value, Index row);

const QMap<QString, Change> kChanges{
    {"constant", [](double, Index) { return 7.1; }},
    {"zero", [](double, Index) { return 0.0; }},
    {"negative", [](double value, Index) { return -value; }},
    {"mostly-missing", [](double value, Index row) { return row % 7 == 3 ? value : kMissing; }},
    {"huge", [](double value, Index) { return value * 1e36; }}};

QByteArray withHardship(const QByteArray& csv, const QString& hardship) {
    QByteArrayList lines = csv.trimmed().split('\n');
    const QString kind = hardship.section(u' ', 0, 0);
    if (!kChanges.contains(kind)) {
        return lines.mid(0, 1 + kind.toInt()).join('\n');
    }
    static const QRegularExpression use("^(Electricity|Heating|Cooling|Energy) \\(");
    const QByteArrayList header = lines.takeFirst().split(',');
    for (Index row = 0; row < lines.size(); ++row) {
        QByteArrayList cells = lines[row].split(',');
        for (Index column = 1; column < cells.size(); ++column) {
            bool isNumber = false;
            const double value = cells[column].toDouble(&isNumber);
            if (isNumber && use.match(header[column]).hasMatch() == hardship.endsWith("use")) {
                const double changed = kChanges[kind](value, row);
                cells[column] = isMissing(changed) ? QByteArray() : QByteArray::number(changed);
            }
        }
        lines[row] = cells.join(',');
    }
    return header.join(',') + '\n' + lines.join('\n');
}

} // namespace

Source savedFile(const QString& name) {
    return readFile(sourcePath("tests/fixtures/format-1/" + name));
}

LoadedProject openedProject(const Source& source) {
    return loadProject({&loadStudy(), &savingsStudy(), &annualStudy()}, source);
}

LoadedProject openedProject(const QByteArray& content) {
    return openedProject({"file", projectFormat().framed(qCompress(content, 0))});
}

QCborMap contentOf(const QByteArray& file) {
    return ContainerFormat{file.left(file.indexOf('\n') + 1)}.unpack({"file", file});
}

QString firstLoss(const QCborValue& before, const QCborValue& after, const QString& place) {
    QString loss;
    if (before.isMap()) {
        const QCborMap map = before.toMap();
        for (const auto& [key, value] : map) {
            // Fingerprints change whenever an option is added.
            if (loss.isEmpty() && key.toString() != "fingerprint") {
                loss = firstLoss(value, after.toMap().value(key), place + key.toString() + u'/');
            }
        }
    } else if (before.isArray() && before.toArray().size() == after.toArray().size()) {
        for (qsizetype item = 0; item < before.toArray().size() && loss.isEmpty(); ++item) {
            loss = firstLoss(before[item], after[item], place + QString::number(item) + u'/');
        }
    } else if (before.toCbor() != after.toCbor()) {
        loss = place;
    }
    return loss;
}

QString lossOnReopening(const Study& study, const Project& project) {
    for (const auto& [id, result] : project.results) {
        const Step& step = study.step(id);
        if (step.save && !errorOf([&] { step.load(step.save(result)); }).isEmpty()) {
            return "The result of " + id + " is refused";
        }
    }
    const QByteArray saved = saveProject(study, project);
    const Project opened = openedProject({"saved", saved}).project;
    return opened.recipe == project.recipe
               ? firstLoss(contentOf(saved), contentOf(saveProject(study, opened)))
               : "The recipe differs";
}

QStringList hardships() {
    QStringList names{"1 row", "4 rows", "12 rows"};
    for (const auto& [kind, change] : kChanges.asKeyValueRange()) {
        names << kind + " use" << kind + " inputs";
    }
    return names;
}

Project hardProject(const QString& study, const QString& hardship) {
    Recipe recipe = openedProject(savedFile(study + u'.' + kProjectSuffix)).project.recipe;
    for (auto& [name, attachment] : recipe.attachments) {
        std::vector<Source> sources = attachment.sources();
        for (Source& source : sources) {
            source.bytes = withHardship(source.bytes, hardship);
        }
        attachment = Attachment(std::move(sources));
    }
    if (study == loadStudy().id()) {
        recipe.set(CleanOptions()); // Its correction needs rows that may be gone.
        recipe.set(BacktestOptions{.folds = 2});
    }
    return {std::move(recipe)};
}

bool showsAFault(const QString& text) {
    static const QRegularExpression fault(
        "Internal error|cannot be shown|(?<![A-Za-z])(nan|inf|NaN)(?![A-Za-z])");
    return text.contains(fault);
}

} // namespace wb::test
