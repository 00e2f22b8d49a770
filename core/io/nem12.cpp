#include "core/io/cells.h"
#include "core/io/document.h"
#include "core/io/series_by_time.h"
#include "core/io/stamp.h"
#include "core/io/zones.h"
#include "core/table/limits.h"
#include "core/table/units.h"

// Australia's meter data format. A line's first cell says what it is: 200 starts a channel, 300 holds a day
// of its intervals, and 400 gives the quality of some of those.

namespace wb {
namespace {

class Nem12Reader {
public:
    void read(const QStringList& cells, Index line) {
        if (cells.front() == u"200") {
            startChannel(cells, line);
        } else if (cells.front() == u"300") {
            readDay(cells, line);
        } else if (cells.front() == u"400" && hasNoData(cells.value(3)) && day_) {
            for (int interval = std::max(cells.value(1).toInt(), 1);
                 interval <= std::min(cells.value(2).toInt(), intervals_); ++interval) {
                setInterval(interval - 1, kMissing);
            }
        }
    }

    Document document() const {
        if (readings_.isEmpty()) {
            throw Error(Message::tr("The NEM12 file has no line of interval readings. Download it again."));
        }
        const QStringList header = QStringList("Start") + names_;
        // The market keeps Brisbane's time all year, wherever the meter is.
        return {.text = readings_.toCsv(header, Clock()),
                .separator = Separator::Comma,
                .decimal = DecimalMark::Point,
                .zone = fixedZone(10 * kHour),
                .names = header,
                .firstDataLine = 2};
    }

private:
    static bool hasNoData(const QString& quality) { return quality.startsWith(u'N'); }

    void startChannel(const QStringList& cells, Index line) {
        const int minutes = cells.value(8).toInt();
        if (minutes <= 0 || kDay % (minutes * kMinute) != 0) {
            throw Error(Message::tr("Line %1 gives no interval length, as NEM12 does in a channel's ninth "
                                    "cell. Download the file again.")
                            .arg(line));
        }
        intervals_ = static_cast<int>(kDay / (minutes * kMinute));
        // The words let import tell the roles: channel B is what the site sends out, and K and Q are
        // reactive.
        const QString suffix = cells.value(4);
        const QString kind = suffix.startsWith(u'B')                              ? " export"
                             : suffix.startsWith(u'K') || suffix.startsWith(u'Q') ? " reactive"
                                                                                  : "";
        const QString unit = knownUnit(cells.value(7));
        const QString name =
            QString("%1%2 %3 (%4)").arg(suffix, kind, cells.value(1), unit.isEmpty() ? cells.value(7) : unit);
        if (!names_.contains(name)) {
            names_ << name;
            requireWithinLimits(1, names_.size());
        }
        channel_ = names_.indexOf(name);
        day_.reset();
    }

    void readDay(const QStringList& cells, Index line) {
        const int date = cells.value(1).toInt();
        day_ = dayNumber(date / 10000, date / 100 % 100, date % 100);
        const QString quality = cells.value(2 + intervals_);
        const bool isWhole = cells.size() >= 2 + intervals_ && (quality.isEmpty() || quality[0].isLetter());
        const auto damaged = [&] {
            return Error(Message::tr("Line %1 is not a date and a day of its channel's intervals, as NEM12 "
                                     "requires. Download the file again.")
                             .arg(line));
        };
        if (!day_ || intervals_ == 0 || !isWhole) {
            throw damaged();
        }
        for (int interval = 0; interval < intervals_; ++interval) {
            const QString& cell = cells[2 + interval];
            bool valid = false;
            const double value = cell.toDouble(&valid);
            if (!valid && !cell.isEmpty()) {
                throw damaged();
            }
            setInterval(interval, valid && !hasNoData(quality) ? value : kMissing);
        }
    }

    void setInterval(int interval, double value) {
        readings_.set(day_.value_or(0) * kDay + interval * kDay / intervals_, channel_, value);
    }

    QStringList names_;
    SeriesByTime readings_;
    Index channel_ = 0;
    int intervals_ = 0; ///< Of the channel's day.
    std::optional<std::int64_t> day_;
};

} // namespace

std::optional<Document> readNem12(const QByteArray& text, const Control& control) {
    QByteArray start = text.left(4096).replace("\"", "").trimmed().toUpper();
    // A spreadsheet may have saved the file with semicolons, or copied it with tabs.
    const char separator = start.size() > 3 && (start[3] == ';' || start[3] == '\t') ? start[3] : ',';
    if (start.replace(separator, ',').startsWith("100,NEM13")) {
        throw Error(Message::tr("This is a NEM13 file of register readings. Ask for the interval readings in "
                                "NEM12, or save the dates and amounts as CSV."));
    }
    // Some retailers leave out the first line.
    const bool startsWithChannel = start.startsWith("200,") && start.contains("\n300,20") &&
                                   start.left(start.indexOf('\n')).contains("WH,");
    if (!start.startsWith("100,NEM12") && !startsWithChannel) {
        return std::nullopt;
    }
    Nem12Reader nem;
    for (CellReader reader({text.data(), static_cast<std::size_t>(text.size())}, separator);
         !reader.atEnd();) {
        control.throwIfCancelled();
        const Index line = reader.lines() + 1;
        QStringList cells;
        do {
            if (const std::string_view cell = reader.next(); cells.size() < kMostColumns) {
                cells << QString::fromUtf8(QByteArrayView(cell.substr(0, kLongestCell)));
            }
            if (separator != ',') {
                cells.back().replace(u',', u'.');
            }
        } while (!reader.rowEnded());
        nem.read(cells, line);
    }
    return nem.document();
}

} // namespace wb
