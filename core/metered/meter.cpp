#include "core/metered/meter.h"

#include "core/metered/screening.h"
#include "core/metered/spans.h"
#include "core/stats/summary.h"
#include "core/table/calendar.h"
#include "core/table/stable_sort.h"
#include "core/table/units.h"

#include <algorithm>
#include <map>

namespace wb {
namespace {

/// The search for balance points takes the cube of their number.
constexpr Index kMostModes = 60;

struct FoundColumn {
    const MeterFile* file;
    const Column* column;
};
using FoundColumns = std::vector<FoundColumn>;

FoundColumns columnsNamed(const MeterFiles& files, const QString& name) {
    FoundColumns found;
    for (const MeterFile& file : files.files) {
        if (const Column* column = file.table.find(name)) {
            found.push_back({&file, column});
        }
    }
    if (found.empty()) {
        throw Error(
            Message::tr("No file has a column \"%1\". Choose among: %2.").arg(name).arg(files.columnsText()));
    }
    return found;
}

QString likelyTemperature(const MeterFiles& files) {
    for (const MeterFile& file : files.files) {
        if (const Column* column = outdoorTemperature(file.table)) {
            return column->name;
        }
    }
    throw Error(
        Message::tr("No column is known to be the outdoor temperature. Add a file of temperatures, or "
                    "choose among: %1.")
            .arg(files.columnsText()));
}

QString likelyEnergy(const MeterFiles& files, const QString& temperature, Warnings& warnings) {
    const QStringList modes = files.modeColumns();
    QStringList loads;
    for (const MeterFile& file : files.files) {
        loads << file.table.names(Role::Load);
    }
    loads.removeDuplicates();
    loads.removeIf([&](const QString& name) { return name == temperature || modes.contains(name); });
    if (loads.isEmpty()) {
        throw Error(
            Message::tr("No column is known to be energy. Add a file of meter readings, or choose among: %1.")
                .arg(files.columnsText()));
    }
    if (loads.size() > 1) {
        warnings.push_back(
            {"several-meters", Message::tr("The saving is that of %1 alone. Other meters in the files: %2.")
                                   .arg(loads.front())
                                   .arg(loads.size() - 1)});
    }
    return loads.front();
}

/// The unit of what a rate adds up to: kWh for kW.
QString amountUnitOf(const QString& unit) {
    const Quantity accrued = accruedFrom(quantityOf(unit));
    if (accrued == Quantity::Unknown) {
        return unit;
    }
    for (const QString& spelling : {unit + u'h', unit.section(u'/', 0, 0), unit.chopped(1) + "-h"}) {
        if (quantityOf(knownUnit(spelling)) == accrued) {
            return knownUnit(spelling);
        }
    }
    return accrued == Quantity::Steam ? "klb" : "kWh";
}

Conversion conversionOf(const FoundColumn& found, const QString& from, const QString& to, Seconds step = 0) {
    if (from == to || from.isEmpty() || to.isEmpty()) {
        return {};
    }
    if (const auto known = conversion(from, to, step)) {
        return *known;
    }
    throw Error(Message::tr("%1 is in %2 in %3, which does not convert to %4.")
                    .arg(found.column->name)
                    .arg(from)
                    .arg(found.file->name)
                    .arg(to));
}

/// Least squares needs squares that fit a double, and terms that stand clear of its ridge.
void requireSizeBetween(double least, double most, const Stepped& series, const QString& name) {
    double size = 0;
    for (const Stepped::Piece& piece : series.pieces) {
        size = std::max(size, std::abs(piece.value));
    }
    if (size > most || (size > 0 && size < least)) {
        throw Error(Message::tr("\"%1\" reaches a size of %2, which is too extreme to compute with. "
                                "Correct it, or give it in another unit.")
                        .arg(name)
                        .arg(size));
    }
}

void requireSizeOfTerm(const Stepped& series, const QString& name) {
    requireSizeBetween(1e-3, 1e9, series, name);
}

class MeterBuilder {
public:
    MeterBuilder(const MeterFiles& files, const MeteredOptions& options) : options_(options) {
        meter.temperatureName =
            options.temperature.isEmpty() ? likelyTemperature(files) : options.temperature;
        meter.energyName = options.energy.isEmpty()
                               ? likelyEnergy(files, meter.temperatureName, meter.warnings)
                               : options.energy;
        if (meter.energyName == meter.temperatureName) {
            throw Error(
                Message::tr("%1 cannot be both the energy and the temperature.").arg(meter.energyName));
        }
        addEnergy(columnsNamed(files, meter.energyName));
        addTemperature(columnsNamed(files, meter.temperatureName));
        QStringList modes = files.modesFor(options);
        modes.removeAll(meter.energyName);
        for (const QString& name : std::as_const(modes)) {
            addMode(name, columnsNamed(files, name));
        }
    }

    Meter meter;

private:
    using ValueOf = std::function<double(double value, TimeSpan span)>;

    static ValueOf asWritten(const FoundColumn& /*found*/) {
        return [](double value, TimeSpan) { return value; };
    }

    /// Where files overlap, the earlier piece holds, and then the earlier file.
    Stepped gather(const FoundColumns& columns, const std::function<ValueOf(const FoundColumn&)>& readerOf) {
        std::vector<Stepped::Piece> pieces;
        for (const FoundColumn& found : columns) {
            const ValueOf valueOf = readerOf(found);
            for (const auto& [span, written] :
                 piecesOf(*found.file, *found.column, meter.zone, options_.billDate)) {
                if (const double value = span.length() > 0 ? valueOf(written, span) : kMissing;
                    !isMissing(value)) {
                    pieces.push_back({span, value});
                }
            }
        }
        sortStably(pieces, [](const Stepped::Piece& piece) { return piece.span.start; });
        Stepped series;
        for (Stepped::Piece piece : pieces) {
            if (!series.pieces.empty()) {
                piece.span.start = std::max(piece.span.start, series.pieces.back().span.end);
            }
            if (piece.span.length() > 0) {
                series.pieces.push_back(piece);
            }
        }
        return series;
    }

    void screen(Stepped& series, const QString& name) {
        if (series.pieces.empty()) {
            throw Error(Message::tr("%1 has no readings.").arg(name));
        }
        if (const Index wild = options_.keepWild ? 0 : removeWild(series); wild > 0) {
            meter.warnings.push_back(
                {"wild-readings", Message::tr("Readings of %1 far beyond all the others are left out: %2.")
                                      .arg(name)
                                      .arg(wild)});
        }
    }

    void addEnergy(const FoundColumns& columns) {
        const QString typed =
            knownUnit(options_.energyUnit).isEmpty() ? options_.energyUnit : knownUnit(options_.energyUnit);
        const auto unitOf = [&](const FoundColumn& found) {
            return typed.isEmpty() ? found.column->unit : typed;
        };
        meter.zone = columns.front().file->table.zone;
        meter.energyUnit = amountUnitOf(unitOf(columns.front()));
        meter.energyPerDay = gather(columns, [&](const FoundColumn& found) {
            const bool isRate = accruedFrom(quantityOf(unitOf(found))) != Quantity::Unknown;
            const double factor = conversionOf(found, unitOf(found), meter.energyUnit, kDay).factor;
            return [=](double value, TimeSpan span) { return factor * value / (isRate ? 1 : span.days()); };
        });
        screen(meter.energyPerDay, meter.energyName);
        requireSizeBetween(1e-100, 1e100, meter.energyPerDay, meter.energyName);
        for (const FoundColumn& found : columns) {
            warnOfUnknownLengths(found);
        }
        for (const TimeSpan stuck :
             options_.keepWild ? std::vector<TimeSpan>() : removeStuck(meter.energyPerDay)) {
            const Clock clock(meter.zone);
            meter.warnings.push_back(
                {"stuck-readings", Message::tr("%1 is stuck at one value from %2 to %3, which is left out.")
                                       .arg(meter.energyName)
                                       .arg(clock.display(stuck.start))
                                       .arg(clock.display(stuck.end))});
        }
    }

    void warnOfUnknownLengths(const FoundColumn& found) {
        const Index unknown = std::ranges::count_if(
            piecesOf(*found.file, *found.column, found.file->table.zone, options_.billDate),
            [](const Stepped::Piece& piece) { return piece.span.length() <= 0; });
        if (unknown > 0) {
            meter.warnings.push_back(
                {"unknown-length", Message::tr("Bills of %1 whose length is unknown are left out: %2. Give "
                                               "each a first and a last day.")
                                       .arg(found.file->name)
                                       .arg(unknown)});
        }
    }

    void addTemperature(const FoundColumns& columns) {
        meter.temperatureUnit = columns.front().column->unit;
        // Under one name it has one unit, whatever import guessed for a file of one season.
        meter.temperature = gather(columns, asWritten);
        screen(meter.temperature, meter.temperatureName);
        requireSizeOfTerm(meter.temperature, meter.temperatureName);
    }

    void addMode(const QString& name, const FoundColumns& columns) {
        if (columns.front().column->role != Role::DayType) {
            addModeSeries(name, gather(columns, asWritten));
            return;
        }
        for (const DayType type : {DayType::Weekend, DayType::Holiday, DayType::Break}) {
            addModeSeries(name, gather(columns, [type](const FoundColumn&) {
                              return [type](double value, TimeSpan) {
                                  return value == static_cast<int>(type) ? 1.0 : 0.0;
                              };
                          }));
        }
    }

    void addModeSeries(const QString& name, Stepped series) {
        const auto isOn = [](const Stepped::Piece& piece) { return piece.value != 0; };
        if (std::ranges::any_of(series.pieces, isOn)) {
            if (std::ssize(meter.modes) == kMostModes) {
                throw Error(
                    Message::tr("There are more than %1 operating modes. Name those that matter (--modes).")
                        .arg(kMostModes));
            }
            requireSizeOfTerm(series, name);
            const bool listsOnlyOn =
                std::ranges::all_of(series.pieces, [](const auto& piece) { return piece.value == 1; });
            meter.modes.push_back({name, std::move(series), listsOnlyOn});
        }
    }

    const MeteredOptions& options_;
};

} // namespace

double Meter::Mode::shareOf(TimeSpan span) const {
    return offElsewhere ? series.shareCovered(span) : series.meanOver(span, 0.75);
}

Meter meterOf(const MeterFiles& files, const MeteredOptions& options) {
    return MeterBuilder(files, options).meter;
}

Stepped typicalTemperature(const MeterFile& typicalYear, const Meter& meter, TimeSpan year) {
    const Table& table = typicalYear.table;
    const Column* column = table.find(meter.temperatureName);
    column = column != nullptr ? column : outdoorTemperature(table);
    if (column == nullptr) {
        throw Error(Message::tr("%1 has no column of outdoor temperature.").arg(typicalYear.name));
    }
    const Conversion convert = conversionOf({&typicalYear, column}, column->unit, meter.temperatureUnit);
    const auto dateOf = [](const LocalTime& time) {
        return std::pair(time.month, time.month == 2 ? std::min(time.dayOfMonth, 28) : time.dayOfMonth);
    };
    std::map<std::pair<int, int>, std::array<Series, 24>> byDate;
    const Clock own(table.zone.isEmpty() || meter.zone.isEmpty() ? table.zone : meter.zone);
    for (Index row = 0; row < table.rows(); ++row) {
        if (!isMissing(column->values[row])) {
            const LocalTime time = own.local(table.time[row]);
            byDate[dateOf(time)][time.secondOfDay / kHour].push_back(convert(column->values[row]));
        }
    }
    const Clock clock(meter.zone);
    Stepped series;
    for (Seconds start = year.start; start < year.end; start += kHour) {
        const LocalTime time = clock.local(start);
        if (const auto day = byDate.find(dateOf(time)); day != byDate.end()) {
            Series hours;
            std::ranges::transform(day->second, std::back_inserter(hours),
                                   [](const Series& values) { return mean(values); });
            const double atHour = hours[time.secondOfDay / kHour];
            series.pieces.push_back({{start, start + kHour}, isMissing(atHour) ? mean(hours) : atHour});
        }
    }
    requireSizeOfTerm(series, column->name);
    return series;
}

} // namespace wb
