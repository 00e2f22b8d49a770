#include "core/savings/columns.h"

#include "core/io/number_text.h"
#include "core/savings/metering.h"
#include "core/savings/text_factors.h"
#include "core/stats/summary.h"
#include "core/table/column_names.h"
#include "core/table/units.h"

#include <QRegularExpression>

namespace wb::savings {
namespace {

QString bareName(const QString& name) {
    static const QRegularExpression unit(QStringLiteral(R"(\s*[(\[（][^()\[\]]*[)\]）]\s*$)"));
    return wordsOf(QString(name).remove(unit)).remove(u' ');
}

bool listed(const QStringList& names, const ColumnUse& column, const QStringList& all) {
    return std::ranges::any_of(names, [&](const QString& name) {
        return name == column.header.commissioning || all.value(positionOfName(all, name)) == column.name;
    });
}

QStringList headersOf(const Table& table) {
    QStringList names;
    for (const Column& column : table.columns) {
        if (countPresent(column.values) > 0) {
            names << column.name;
        }
    }
    return names;
}

std::vector<ColumnUse> pairedColumns(const Both<QStringList>& headers) {
    std::vector<ColumnUse> columns;
    QStringList unpaired = headers.commissioning;
    for (const QString& name : headers.baseline) {
        columns.push_back({name, {name, unpaired.removeOne(name) ? name : QString()}});
    }
    for (ColumnUse& column : columns) {
        if (const qsizetype at = positionOfName(unpaired, column.name);
            at >= 0 && column.header.commissioning.isEmpty()) {
            column.header.commissioning = unpaired.takeAt(at);
        }
    }
    for (const QString& name : std::as_const(unpaired)) {
        columns.push_back({name, {{}, name}});
    }
    return columns;
}

/// The named column, or else the one that sounds like energy and is most often positive.
QString energyHeader(const Table& table, const QStringList& candidates, const QString& named) {
    if (const qsizetype at = positionOfName(candidates, named); at >= 0) {
        return candidates[at];
    }
    std::pair<std::ptrdiff_t, bool> best;
    QString header;
    for (const QString& name : candidates) {
        const auto positive =
            std::ranges::count_if(table.column(name).values, [](double value) { return value > 0; });
        // A column that only has a unit of energy, such as a heat demand, gives way to one that says what it
        // is.
        const std::pair score{positive, namesCarrierOrFuel(name) || mentions(wordsOf(name), u" energy|能耗")};
        if (soundsLikeEnergy(name) && positive > 0 && score > best) {
            best = score;
            header = name;
        }
    }
    return header;
}

Use useFromName(const QString& name, bool mayBeOutcome) {
    const QString words = wordsOf(name);
    if (mayBeOutcome && mentions(words, u" drying time| dry time| cycle time| final | outlet moisture| exit "
                                        u"moisture| cost | co 2 | emission|干燥时间|终含水")) {
        return Use::Outcome;
    }
    const bool isSet =
        mentions(words, u" setting| setpoint| set point| speed| velocity| damper|风速|流速|设定") ||
        (mentions(words, u" oven | kiln | furnace |烘烤温度|烘箱温度") && !mentions(words, u" inlet |入口"));
    return isSet && !mentions(words, u" wind ") ? Use::Setting : Use::Condition;
}

bool countsRows(const Series& values) {
    return std::ranges::adjacent_find(values, [](double first, double next) { return next != first + 1; }) ==
           values.end();
}

/// A batch number, a day number or a meter's count: it rises from row to row, and either runs on from one
/// period into the next or is named as a record's number. As a factor it would take the credit for the
/// saving.
bool runsOn(const ColumnUse& column, const Tables& tables) {
    Both<Series> values;
    for (const Period period : kPeriods) {
        if (const Column* found = tables.periods[period].table.find(column.header[period])) {
            std::ranges::remove_copy_if(found->values, std::back_inserter(values[period]), isMissing);
        }
        if (std::ranges::adjacent_find(values[period], std::greater_equal()) != values[period].end()) {
            return false;
        }
    }
    if (values.baseline.size() < 5 || values.commissioning.empty()) {
        return false;
    }
    const bool isNumbered =
        QStringView(u" batch | run | sample | trial | test | lot | reading | record | 批次 | 序号 | 编号 |")
            .contains(wordsOf(column.name) + u'|') ||
        mentions(wordsOf(column.name), u" id | no | nr | unnamed ");
    return values.baseline.back() < values.commissioning.front() ||
           (isNumbered && wordsOf(column.name).size() > 1);
}

/// Why a column that nobody asked for is no factor; nothing if it can be one.
std::optional<Message> objectionTo(const ColumnUse& column, const Tables& tables) {
    bool counts = true;
    Index rows = 0;
    for (const Period period : kPeriods) {
        const Table& table = tables.periods[period].table;
        if (const Column* values = table.find(column.header[period])) {
            if (!textColumnOf(*values).isEmpty() || values->role == Role::DayType) {
                return Message();
            }
            if (2 * countPresent(values->values) < table.rows() && table.rows() > 4) {
                return Message::tr("\"%1\" is mostly empty in the %2 readings, and is not used.")
                    .arg(column.name)
                    .arg(nameOf(period));
            }
            counts = counts && countsRows(values->values);
            rows = std::max(rows, table.rows());
        }
    }
    const bool isRecord =
        QStringView(
            u" id | no | row | index | time | timestamp | date | datetime | year | month | day | hour |")
            .contains(wordsOf(column.name) + u'|') &&
        wordsOf(column.name).size() > 1;
    if ((counts && rows > 4) || isRecord) {
        return Message();
    }
    if (runsOn(column, tables)) {
        return Message::tr("\"%1\" only rises from row to row, like a batch number, and is not used. If it "
                           "is a factor, mark it as a given condition (--conditions).")
            .arg(column.name);
    }
    return std::nullopt;
}

} // namespace

const Choices& choicesOf(Use) {
    static const Choices choices{
        {"setting", Message::tr("Setting")}, {"condition", Message::tr("Given condition")},
        {"energy", Message::tr("Energy")},   {"output", Message::tr("Output")},
        {"outcome", Message::tr("Outcome")}, {"unused", Message::tr("Not used")}};
    return choices;
}

Options ColumnOptions::declare() {
    const Message named = Message::tr("From the names");
    return {
        Option::text("energy", energy)
            .titled(Message::tr("Energy"), Message::tr("The column of energy used."))
            .automatic(named),
        Option::text("commissioning-energy", commissioningEnergy)
            .titled(Message::tr("Commissioning energy"),
                    Message::tr("The commissioning period's energy column, if it has another name.")),
        Option::text("output", output)
            .titled(Message::tr("Output"),
                    Message::tr("The column of product made; the saving is then per unit of it.")),
        Option::names("settings", settings)
            .titled(Message::tr("Settings"), Message::tr("Factors that the operator chooses."))
            .automatic(named),
        Option::names("conditions", conditions)
            .titled(Message::tr("Given conditions"), Message::tr("Factors that nobody chooses."))
            .automatic(Message::tr("Every other column that varies")),
        Option::names("outcomes", outcomes)
            .titled(Message::tr("Outcomes"),
                    Message::tr("Results of a run other than energy, such as drying time."))
            .automatic(named),
        Option::names("ignore", ignored)
            .titled(Message::tr("Not used"), Message::tr("Columns to pass over.")),
        Option::names("leave-out", leftOut)
            .titled(Message::tr("Left out"), Message::tr("Factors that the models do without.")),
    };
}

void ColumnOptions::assign(const ColumnUse& column, Use use) {
    for (QStringList* names : {&settings, &conditions, &outcomes, &ignored, &leftOut}) {
        names->removeAll(column.name);
    }
    for (QString* name : {&energy, &commissioningEnergy, &output}) {
        if (*name == column.name || *name == column.header.commissioning) {
            name->clear();
        }
    }
    if (use == Use::Energy) {
        // Where each period has its own energy column, the first choice stays the baseline's.
        energy = column.header.baseline.isEmpty() ? energy : column.header.baseline;
        commissioningEnergy =
            column.header.commissioning.isEmpty() ? commissioningEnergy : column.header.commissioning;
    } else if (use == Use::Output) {
        output = column.name;
    } else {
        (use == Use::Setting     ? settings
         : use == Use::Condition ? conditions
         : use == Use::Outcome   ? outcomes
                                 : ignored)
            << column.name;
    }
}

std::vector<ColumnUse> columnUses(const Tables& tables, const ColumnOptions& options,
                                  const QStringList& factors) {
    const Both<QStringList> headers{headersOf(tables.periods.baseline.table),
                                    headersOf(tables.periods.commissioning.table)};
    std::vector<ColumnUse> columns = pairedColumns(headers);
    QStringList all;
    std::ranges::transform(columns, std::back_inserter(all), &ColumnUse::name);
    Both<QStringList> candidates = headers;
    for (ColumnUse& column : columns) {
        for (const auto& [names, use] : {std::pair{options.settings, Use::Setting},
                                         {options.conditions, Use::Condition},
                                         {options.outcomes, Use::Outcome},
                                         {{options.output}, Use::Output},
                                         {options.ignored, Use::Unused}}) {
            if (listed(names, column, all) &&
                !listed({options.energy, options.commissioningEnergy}, column, all)) {
                column.use = use;
                column.chosen = true;
                candidates.baseline.removeAll(column.header.baseline);
                candidates.commissioning.removeAll(column.header.commissioning);
            }
        }
    }
    const Both<QString> energy{
        energyHeader(tables.periods.baseline.table, candidates.baseline, options.energy),
        energyHeader(tables.periods.commissioning.table, candidates.commissioning,
                     options.commissioningEnergy.isEmpty() ? options.energy : options.commissioningEnergy)};
    for (ColumnUse& column : columns) {
        const auto isEnergy = [&](Period period) {
            return !energy[period].isEmpty() && column.header[period] == energy[period];
        };
        if (isEnergy(Period::Baseline) || isEnergy(Period::Commissioning)) {
            column.use = Use::Energy;
            column.header = {isEnergy(Period::Baseline) ? energy.baseline : QString(),
                             isEnergy(Period::Commissioning) ? energy.commissioning : QString()};
        } else if (!column.chosen) {
            column.chosen = listed(factors, column, all);
            const std::optional<Message> objection =
                column.chosen ? std::nullopt : objectionTo(column, tables);
            column.use = objection ? Use::Unused : useFromName(column.name, !column.chosen);
            column.reason = objection.value_or(Message());
        }
    }
    useTextThatMatters(columns, tables.periods.baseline.table);
    return columns;
}

bool sameName(const QString& first, const QString& second) {
    return !bareName(first).isEmpty() && bareName(first) == bareName(second);
}

qsizetype positionOfName(const QStringList& names, const QString& name) {
    if (const qsizetype exact = names.indexOf(name); exact >= 0) {
        return exact;
    }
    const auto found =
        std::ranges::find_if(names, [&](const QString& other) { return sameName(other, name); });
    return found == names.end() ? -1 : found - names.begin();
}

double assignedNumber(const QString& name, const QString& text) {
    const std::string typed = text.trimmed().toStdString();
    const std::optional<NumberText> number = parseNumberText(typed, '.');
    const QString affix = number ? QString::fromUtf8(QByteArrayView(number->affix)) : QString();
    const QString unit = knownUnit(affix);
    if (!number || !std::isfinite(number->value) || number->doubtfulMark == ',' ||
        unit.isEmpty() != affix.isEmpty()) {
        throw Error(
            Message::tr("\"%1\", given for \"%2\", is not a number. Write it like 1.5.").arg(text).arg(name));
    }
    const QString own = unitInName(name);
    if (unit.isEmpty() || own.isEmpty()) {
        return number->value;
    }
    const std::optional<Conversion> convert = conversion(unit, own);
    if (!convert) {
        throw Error(Message::tr("\"%1\", given for \"%2\", cannot be converted to %3. Give it in that unit.")
                        .arg(text)
                        .arg(name)
                        .arg(own));
    }
    return (*convert)(number->value);
}

QStringList assignedTexts(const QStringList& names, const QStringList& items) {
    QStringList texts(names.size());
    for (const auto& [name, text] : assignmentsIn(items)) {
        if (const qsizetype at = positionOfName(names, name); at >= 0) {
            if (!texts[at].isEmpty()) {
                throw Error(Message::tr("\"%1\" is given twice. Give it once.").arg(names[at]));
            }
            texts[at] = text.isEmpty() ? " " : text;
        }
    }
    return texts;
}

} // namespace wb::savings
