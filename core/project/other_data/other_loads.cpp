#include "core/explore/explore.h"
#include "core/forecast/fit.h"
#include "core/forecast/outlook.h"
#include "core/io/import.h"
#include "core/project/load_study.h"
#include "core/project/other_data/columns.h"
#include "core/project/rerun.h"
#include "core/vmd/tune.h"

#include <ranges>

namespace wb {
namespace {

std::vector<ColumnReport> loadsAmong(std::vector<ColumnReport> columns) {
    std::erase_if(columns, [](const ColumnReport& column) { return column.role != Role::Load; });
    return columns;
}

class LoadCarrier {
public:
    LoadCarrier(const Project& earlier, const Control& control)
        : carried{{earlier.recipe}}, recipe_(carried.project.recipe), before_(*earlier.result(kImportStep)),
          control_(control) {}

    void importFiles(const std::vector<Source>& given) {
        auto options = recipe_.options<ImportOptions>();
        const std::vector<Source> files = withKeptWeather(given, options);
        const std::vector<ColumnReport> series = seriesIn(files, options, control_);
        // The same loads in the same order, whatever else the new files hold.
        options.loads.clear();
        for (const QString& load : before_.table.names(Role::Load)) {
            options.loads << std::ranges::find(before_.report.columns, load, &ColumnReport::tableName)->name;
        }
        takeLoneLoad(series, options);
        requireProjectColumns(options.loads, namesIn(series), given);
        keepChoicesFor(namesIn(series), options);
        recipe_.set(options);
        recipe_.attachments[kDataAttachment] = Attachment(files);
        bringUpToDate(loadStudy(), kImportStep, carried.project, control_);
        requireLoadTable(table());
        checkWeather(given);
    }

    void carryCorrections() {
        auto cleaning = recipe_.options<CleanOptions>();
        const auto dropped = std::erase_if(cleaning.corrections, [this](const Correction& correction) {
            const Column* was = before_.table.find(correction.column);
            const Column* is = table().find(correction.column);
            const auto readings = [&correction](const Table& whole, const Column& column) {
                const Rows rows = correction.rowsIn(whole);
                return std::span(column.values).subspan(rows.begin, rows.size());
            };
            return was == nullptr || is == nullptr ||
                   !std::ranges::equal(
                       readings(before_.table, *was), readings(table(), *is),
                       [](double a, double b) { return a == b || (isMissing(a) && isMissing(b)); });
        });
        recipe_.set(cleaning);
        if (dropped > 0) {
            carried.note("corrections-dropped",
                         Message::tr("Manual corrections that were made for other readings are dropped: %1.")
                             .arg(dropped));
        }
    }

    void carryDates() {
        auto explored = recipe_.options<ExploreOptions>();
        explored.from.clear();
        explored.to.clear();
        recipe_.set(explored);
        if (auto split = recipe_.options<SplitOptions>(); !split.testFrom.isEmpty() && !suitsTable(split)) {
            carried.note(
                "test-date-dropped",
                Message::tr("The project's test date, %1, does not suit these readings, so their last "
                            "tenth is the test.")
                    .arg(std::exchange(split.testFrom, {})));
            recipe_.set(split);
        }
        if (WeatherForecast{{}, recipe_.options<OutlookOptions>()}.isTyped() &&
            table().time.back() != before_.table.time.back()) {
            recipe_.set(OutlookOptions());
            carried.note(
                "temperatures-dropped",
                Message::tr("The high and low typed for tomorrow are dropped, since these readings end "
                            "at another time."));
        }
    }

    /// One step ahead stays one step; a day ahead stays a day.
    void carrySteps() {
        if (before_.table.step == table().step) {
            return;
        }
        rescale<TrainOptions>("horizon");
        rescale<TrainOptions>("vmd-window");
        rescale<CorrelateOptions>("window");
        carried.note("other-step",
                     Message::tr("These readings are %1 apart, and the project's were %2, so steps "
                                 "ahead are now %3.")
                         .arg(durationText(table().step))
                         .arg(durationText(before_.table.step))
                         .arg(recipe_.options<TrainOptions>().horizon));
    }

    /// K and alpha that were typed stay. Those that were tuned are tuned again.
    void carryModes() {
        auto decomposition = recipe_.options<DecomposeOptions>();
        QStringList tuned;
        for (LoadModes& own : decomposition.perLoad) {
            own.load =
                table().names(Role::Load).value(before_.table.names(Role::Load).indexOf(own.load), own.load);
            if (own.tunedUntil) {
                tuned << own.load;
            }
        }
        std::erase_if(decomposition.perLoad, [](const LoadModes& own) { return own.tunedUntil.has_value(); });
        if (!tuned.isEmpty()) {
            bringUpToDate(loadStudy(), kTuneStep, carried.project, control_);
            for (const TunedLoad& load : carried.project.result(kTuneStep)->loads) {
                if (tuned.contains(load.best.load)) {
                    decomposition.set(load.best);
                }
            }
        }
        recipe_.set(decomposition);
    }

    CarriedOver carried;

private:
    const Table& table() const { return carried.project.result(kImportStep)->table; }

    /// Gives a count of steps its earlier length in time, as far as the option's range allows.
    template <class Group>
    void rescale(const QString& key) {
        auto chosen = recipe_.options<Group>();
        const Options options = chosen.declare();
        const Option& option = *std::ranges::find(options, key, &Option::key);
        if (const Index steps = option.value().toInteger(); steps > 1) {
            option.assign(std::min<qint64>(stepsIn(steps * before_.table.step, table().step),
                                           static_cast<qint64>(option.maximum)));
        }
        recipe_.set(chosen);
    }

    /// As many files as the project has take their places in order. Fewer or more replace those with its
    /// loads.
    std::vector<Source> withKeptWeather(std::vector<Source> files, ImportOptions& options) {
        const Attachment held = recipe_.attachment(kDataAttachment);
        if (files.size() == held.sources().size()) {
            return files;
        }
        const QStringList loads = namesIn(loadsAmong(before_.report.columns));
        std::optional<FileOptions> ofLoads;
        std::vector<Source> kept;
        std::vector<FileOptions> ofKept;
        for (const auto& [index, file] : std::views::enumerate(held.sources())) {
            const FileOptions& own = options.file(index);
            if (held.sources().size() == 1 || std::ranges::any_of(seriesIn({file}, {.first = own}, control_),
                                                                  [&](const ColumnReport& column) {
                                                                      return loads.contains(column.name);
                                                                  })) {
                ofLoads = ofLoads.value_or(own);
            } else {
                kept.push_back(file);
                ofKept.push_back(own);
            }
        }
        ofKept.insert(ofKept.begin(), files.size(), ofLoads.value_or(options.first));
        options.second = {};
        options.further.clear();
        for (const auto& [index, own] : std::views::enumerate(ofKept)) {
            options.editFile(index) = own;
        }
        noteKeptFiles(carried, kept);
        files.append_range(kept);
        return files;
    }

    /// Meters' files are often alike but for the name of their one load.
    void takeLoneLoad(const std::vector<ColumnReport>& series, ImportOptions& options) {
        std::vector<ColumnReport> newcomers = loadsAmong(series);
        std::erase_if(newcomers, [this](const ColumnReport& load) {
            return std::ranges::contains(before_.report.columns, load.name, &ColumnReport::name);
        });
        if (options.loads.size() != 1 || newcomers.size() != 1 ||
            namesIn(series).contains(options.loads.front())) {
            return;
        }
        const ColumnReport& load = newcomers.front();
        const QString earlier = std::exchange(options.loads.front(), load.name);
        if (const auto unit = assignedTo(options.units, earlier); unit && load.unit.isEmpty()) {
            setAssignment(options.units, load.name, unit);
        }
        setAssignment(options.convert, load.name, assignedTo(options.convert, earlier));
        std::ranges::replace(options.registers, earlier, load.name);
        noteStandIn(carried, earlier, load.name);
    }

    void checkWeather(const std::vector<Source>& given) {
        const auto inputs = recipe_.options<CorrelateOptions>();
        if (inputs.noWeather) {
            return;
        }
        requireProjectColumns(inputs.weather, namesIn(table().columns), given);
        QStringList absent = before_.table.names(Role::Weather);
        absent.removeIf([this](const QString& name) { return table().find(name) != nullptr; });
        if (!absent.isEmpty() && inputs.weather.isEmpty()) {
            carried.note(
                "weather-absent",
                Message::tr("These readings lack weather that the project had: %1.").arg(absent.join(", ")));
        }
    }

    /// Whether the date leaves a test, and before it half the readings or as long a time as the project had.
    bool suitsTable(const SplitOptions& split) const {
        const auto timeBefore = [&split](const Table& readings) {
            return Clock(readings.zone).parse(split.testFrom).value_or(0) - readings.time.front();
        };
        const Seconds whole = table().time.back() - table().time.front();
        return timeBefore(table()) >= std::min(whole / 2, timeBefore(before_.table)) &&
               timeBefore(table()) <= whole;
    }

    Recipe& recipe_;
    const ImportResult& before_;
    const Control& control_;
};

} // namespace

CarriedOver carryLoadsOver(const std::vector<Source>& files, Project& earlier, const Control& control) {
    bringUpToDate(loadStudy(), kImportStep, earlier, control);
    requireLoadTable(earlier.result(kImportStep)->table);
    LoadCarrier carrier(earlier, control);
    carrier.importFiles(files);
    carrier.carryCorrections();
    carrier.carryDates();
    carrier.carrySteps();
    carrier.carryModes();
    if (const Attachment model = earlier.recipe.attachment(kModelAttachment); !model.isEmpty()) {
        carrier.carried.note(
            "saved-model", Message::tr("The forecast comes from the project's saved model, %1, which is not "
                                       "trained on these readings.")
                               .arg(model.sources().front().name));
    }
    return std::move(carrier.carried);
}

} // namespace wb
