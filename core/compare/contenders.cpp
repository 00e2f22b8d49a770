#include "core/compare/contenders.h"

#include "core/forecast/models.h"

#include <algorithm>

namespace wb {
namespace {

constexpr QLatin1String kVmdPrefix("vmd-");
constexpr QLatin1String kMultiTaskSuffix("-mtl");
constexpr QLatin1String kProposed("vmd-tcn-tpa-bilstm-mtl");
constexpr QLatin1String kAsPublished("paper");

struct PublishedRow {
    int table;
    const char* key;
    std::array<double, 3> mapes;
};

constexpr auto kPublished = std::to_array<PublishedRow>({
    {1, "lstm", {2.64, 3.53, 3.79}},
    {1, "bilstm", {2.36, 4.13, 2.93}},
    {1, "tpa-bilstm", {2.23, 3.39, 2.73}},
    {1, "tcn-tpa-bilstm", {2.08, 3.24, 2.73}},
    {1, "tcn-tpa-bilstm-mtl", {2.02, 2.90, 2.53}},
    {1, "vmd-tcn-tpa-bilstm", {1.08, 2.10, 1.89}},
    {1, "vmd-tcn-tpa-bilstm-mtl", {0.97, 1.81, 1.71}},
    {3, "vmd-bigru-mtl", {1.78, 2.48, 2.16}},
    {3, "vmd-tcn-mtl", {5.26, 6.61, 8.53}},
    {3, "vmd-tcn-tpa-bigru-mtl", {1.18, 2.37, 2.79}},
    {3, "vmd-cnn-bilstm-mtl", {1.23, 2.48, 2.33}},
    {3, "vmd-tcn-bilstm-attention-mtl", {1.01, 2.04, 2.19}},
    {5, "vmd-transformer-mtl", {1.90, 3.15, 3.71}},
    {5, "vmd-itransformer-mtl", {1.85, 2.94, 3.13}},
    {5, "vmd-informer-mtl", {4.32, 5.84, 5.73}},
    {5, "vmd-autoformer-mtl", {4.06, 5.67, 5.39}},
    {5, "vmd-gcn-bilstm", {3.72, 4.25, 4.68}},
    {5, "dbn", {6.01, 7.06, 9.56}},
    {5, "svr", {3.71, 8.85, 14.26}},
    {5, "rf", {3.81, 2.79, 3.78}},
    {5, "xgboost", {5.30, 3.18, 3.72}},
});

/// Whole recipes, whose switches are part of what they are.
const QStringList& recipeModels() {
    static const QStringList models{"auto", "anchored", kAsPublished};
    return models;
}

/// Each table sets its rows against the paper's own model.
QStringList tableKeys(int table) {
    QStringList keys;
    for (const PublishedRow& row : kPublished) {
        if (row.table == table) {
            keys << QLatin1String(row.key);
        }
    }
    keys << kProposed;
    keys.removeDuplicates();
    return keys;
}

QString yesOrNo(bool on) {
    return on ? QStringLiteral("yes") : QStringLiteral("no");
}

} // namespace

Contender Contender::of(const QString& model, bool vmd, bool multiTask) {
    const ForecastModel& row = forecastModel(model);
    const bool switchable = !recipeModels().contains(model) && row.rule == nullptr;
    return {model, vmd && switchable, multiTask && switchable && row.isNetwork};
}

Contender Contender::named(const QString& key) {
    QString model = key.toLower();
    const bool vmd = model.startsWith(kVmdPrefix);
    model.remove(0, vmd ? kVmdPrefix.size() : 0);
    const bool multiTask = model.endsWith(kMultiTaskSuffix);
    model.chop(multiTask ? kMultiTaskSuffix.size() : 0);
    QStringList ids;
    std::ranges::transform(forecastModels(), std::back_inserter(ids), &ForecastModel::id);
    if (!ids.contains(model)) {
        throw Error(Message::tr("There is no model \"%1\". Name one of these, with vmd- before it or -mtl "
                                "after it for the switches: %2.")
                        .arg(key)
                        .arg(ids.join(", ")));
    }
    return of(model, vmd, multiTask);
}

QString Contender::key() const {
    return (vmd ? kVmdPrefix : QLatin1String()) + model + (multiTask ? kMultiTaskSuffix : QLatin1String());
}

Message Contender::label() const {
    const Message& plain = forecastModel(model).label;
    const Message decomposed = vmd ? Message::tr("VMD-%1").arg(plain) : plain;
    return multiTask ? Message::tr("%1-MTL").arg(decomposed) : decomposed;
}

Settings Contender::settings() const {
    TrainOptions switches{.vmd = vmd, .multiTask = multiTask};
    if (model == kAsPublished) {
        switches = {.vmd = true, .multiTask = true};
    } else if (recipeModels().contains(model)) {
        switches = {};
    }
    return {{"model", model}, {"vmd", yesOrNo(switches.vmd)}, {"multi-task", yesOrNo(switches.multiTask)}};
}

Series publishedMapes(const QString& key) {
    const QString wanted = key == kAsPublished ? kProposed : key;
    for (const PublishedRow& row : kPublished) {
        if (wanted == QLatin1String(row.key)) {
            return {row.mapes.begin(), row.mapes.end()};
        }
    }
    return {};
}

const std::vector<ContenderSet>& contenderSets() {
    static const std::vector<ContenderSet> sets = [] {
        const QStringList baselines{"ridge", "seasonal-naive", "persistence"};
        QStringList all = recipeModels() + QStringList{"vmd-ridge"} + baselines + tableKeys(1) +
                          tableKeys(3) + tableKeys(5);
        all.removeDuplicates();
        return std::vector<ContenderSet>{
            {{"default", Message::tr("Auto and its rivals")},
             QStringList{"auto", kAsPublished, "xgboost"} + baselines},
            {{"baselines", Message::tr("Quick baselines")}, baselines},
            {{"table-1", Message::tr("Paper's table 1: parts of its network")}, tableKeys(1)},
            {{"table-3", Message::tr("Paper's table 3: related networks")}, tableKeys(3)},
            {{"table-5", Message::tr("Paper's table 5: other methods")}, tableKeys(5)},
            {{"all", Message::tr("Every model")}, all}};
    }();
    return sets;
}

QStringList keysOf(const QStringList& names) {
    QStringList keys;
    for (const QString& name : names) {
        const auto set = std::ranges::find(contenderSets(), name.toLower(),
                                           [](const ContenderSet& each) { return each.name.key; });
        keys += set == contenderSets().end() ? QStringList{name} : set->keys;
    }
    keys.removeDuplicates();
    return keys;
}

std::vector<Contender> contendersOf(const QStringList& names) {
    std::vector<Contender> contenders;
    for (const QString& key : keysOf(names)) {
        const Contender contender = Contender::named(key);
        if (std::ranges::count(contenders, contender.key(), &Contender::key) == 0) {
            contenders.push_back(contender);
        }
    }
    return contenders;
}

Choices contenderChoices(const QStringList& more) {
    Choices choices;
    for (const QString& key : keysOf(QStringList{"default", "all"} + more)) {
        try {
            choices.push_back({key, Contender::named(key).label()});
        } catch (const Error&) {
            choices.push_back({key, Message::verbatim(key)});
        }
    }
    return choices;
}

} // namespace wb
