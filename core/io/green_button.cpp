#include "core/io/document.h"
#include "core/io/series_by_time.h"
#include "core/io/xml_reader.h"
#include "core/io/zones.h"
#include "core/table/column_names.h"
#include "core/table/limits.h"

#include <QBuffer>
#include <QHash>
#include <QSet>

#include <algorithm>

namespace wb {
namespace {

/// The text of an element's leaves, by name.
using XmlFields = QHash<QString, QString>;

struct IntervalReading {
    Seconds start;
    double value;
    double cost;
};

/// An Atom entry. Links tie blocks of readings to a MeterReading, and that to its ReadingType.
struct FeedEntry {
    QString self;
    QSet<QString> related;
    bool isMeterReading = false;
    XmlFields readingType;
    std::vector<IntervalReading> readings;
};

XmlFields readLeaves(XmlReader& xml) {
    XmlFields fields;
    QString name;
    for (const int depth = xml.depth(); xml.next(depth);) {
        if (xml.isStartElement()) {
            name = xml.name().toString();
        } else if (!xml.isWhitespace()) {
            xml.appendText(fields[name]);
        }
    }
    return fields;
}

double numberIn(const XmlFields& fields, const char* name) {
    bool valid = false;
    const double number = fields.value(name).toDouble(&valid);
    return valid && std::isfinite(number) ? number : kMissing;
}

IntervalReading readInterval(XmlReader& xml) {
    const XmlFields fields = readLeaves(xml);
    const double start = numberIn(fields, "start");
    if (!xml.hasError() && (isMissing(start) || start < 0 || start > 7e9)) {
        throw Error(
            Message::tr("The reading that ends on line %1 has no valid start. Download the file again.")
                .arg(xml.lineNumber()));
    }
    constexpr double kCostsPerCurrencyUnit = 1e5;
    return {xml.hasError() ? 0 : static_cast<Seconds>(start), numberIn(fields, "value"),
            numberIn(fields, "cost") / kCostsPerCurrencyUnit};
}

struct Feed {
    std::vector<FeedEntry> entries{1};
    XmlFields localTime;
};

Feed readFeed(const QByteArray& bytes, const Control& control) {
    Feed feed;
    QBuffer buffer;
    buffer.setData(bytes);
    buffer.open(QIODevice::ReadOnly);
    XmlReader xml([&](char* data, qint64 most) { return buffer.read(data, most); }, control);
    while (xml.next()) {
        if (!xml.isStartElement()) {
            continue;
        }
        FeedEntry& entry = feed.entries.back();
        if (xml.name() == u"IntervalReading") {
            entry.readings.push_back(readInterval(xml));
        } else if (xml.name() == u"entry") {
            feed.entries.emplace_back();
        } else if (xml.name() == u"link") {
            const QString href = xml.attribute(u"href");
            const QString relation = xml.attribute(u"rel");
            entry.self =
                relation == u"self" || (relation == u"up" && entry.self.isEmpty()) ? href : entry.self;
            if (relation == u"related") {
                entry.related.insert(href);
            }
        } else if (xml.name() == u"MeterReading") {
            entry.isMeterReading = true;
        } else if (xml.name() == u"ReadingType") {
            entry.readingType = readLeaves(xml);
        } else if (xml.name() == u"LocalTimeParameters") {
            feed.localTime = readLeaves(xml);
        }
    }
    if (xml.hasError()) {
        throw Error(Message::tr("The XML is broken on line %1: %2 Download the file again.")
                        .arg(xml.lineNumber())
                        .arg(xml.errorString()));
    }
    return feed;
}

/// The entry that `isLinked`; failing that, the nearest of its kind, preferring those before `from`.
const FeedEntry* linkedEntry(const std::vector<const FeedEntry*>& ofKind, const FeedEntry& from,
                             const auto& isLinked) {
    const FeedEntry* nearest = nullptr;
    for (const FeedEntry* entry : ofKind) {
        if (!entry->self.isEmpty() && isLinked(*entry)) {
            return entry;
        }
        nearest = !nearest || entry <= &from ? entry : nearest;
    }
    return nearest;
}

/// In words from which import tells the role.
QString seriesName(const XmlFields& type) {
    static const QHash<int, QString> units{
        {31, "J"},      {38, "W"},  {42, "m³"},   {72, "Wh"},  {119, "ft³"}, {128, "gal"},   {132, "Btu"},
        {133, "Btu/h"}, {134, "L"}, {120, "ft³"}, {166, "m³"}, {167, "m³"},  {169, "therms"}};
    static const QHash<int, QString> others{
        {5, "Current (A)"},     {29, "Voltage (V)"},  {33, "Frequency (Hz)"},    {61, "Volt-amperes"},
        {63, "Reactive (VAr)"}, {65, "Power factor"}, {71, "Volt-ampere hours"}, {73, "Reactive (VArh)"}};
    static const QHash<int, QString> commodities{{7, "Gas"}, {9, "Water"}, {10, "Steam"}};
    const int code = type.value("uom").toInt();
    const QString unit = units.value(code);
    const QString ofUse =
        commodities.value(type.value("commodity").toInt(), code == 38 || code == 133 ? "Power" : "Energy");
    const QString name =
        others.value(code, ofUse) + (type.value("flowDirection").toInt() == 19 ? " exported" : "");
    return unit.isEmpty() ? name : name + " (" + unit + u')';
}

struct FeedSeries {
    const FeedEntry* owner = nullptr; ///< Its MeterReading, or else its ReadingType.
    XmlFields type;
    std::vector<IntervalReading> readings;
};

std::vector<FeedSeries> seriesIn(const Feed& feed, const Control& control) {
    std::vector<const FeedEntry*> meters;
    std::vector<const FeedEntry*> types;
    for (const FeedEntry& entry : feed.entries) {
        if (entry.isMeterReading || !entry.readingType.isEmpty()) {
            (entry.isMeterReading ? meters : types).push_back(&entry);
        }
    }
    requireWithinLimits(1, std::max(std::ssize(meters), std::ssize(types)));
    std::vector<FeedSeries> series;
    for (const FeedEntry& block : feed.entries) {
        if (block.readings.empty()) {
            continue;
        }
        control.throwIfCancelled();
        const FeedEntry* meter = linkedEntry(meters, block, [&](const FeedEntry& other) {
            return block.self.startsWith(other.self) &&
                   QStringView(block.self).mid(other.self.size()).startsWith(u'/');
        });
        const FeedEntry* type = linkedEntry(types, block, [&](const FeedEntry& other) {
            return meter && meter->related.contains(other.self);
        });
        const FeedEntry* owner = meter ? meter : type;
        auto found = std::ranges::find(series, owner, &FeedSeries::owner);
        if (found == series.end()) {
            found = series.insert(found, {owner, type ? type->readingType : XmlFields()});
        }
        found->readings.append_range(block.readings);
    }
    return series;
}

} // namespace

Document readGreenButton(const QByteArray& bytes, const Control& control) {
    const Feed feed = readFeed(bytes, control);
    const std::vector<FeedSeries> series = seriesIn(feed, control);
    if (series.empty()) {
        throw Error(
            Message::tr("The file is XML or HTML without Green Button readings. Save it as CSV or xlsx."));
    }
    QStringList header("Start");
    SeriesByTime readings;
    for (const FeedSeries& one : series) {
        const Index column = header.size() - 1;
        for (const QString& name : {seriesName(one.type), QString("Cost")}) {
            header << unusedName(name, [&](const QString& other) { return header.contains(other); });
        }
        const int exponent = std::clamp(one.type.value("powerOfTenMultiplier").toInt(), -12, 12);
        const double scale = std::pow(10.0, std::abs(exponent));
        for (const IntervalReading& reading : one.readings) {
            readings.set(reading.start, column, exponent < 0 ? reading.value / scale : reading.value * scale);
            readings.set(reading.start, column + 1, reading.cost);
        }
    }
    Document document{readings.toCsv(header, Clock("UTC")), Separator::Comma, DecimalMark::Point};
    if (const double offset = numberIn(feed.localTime, "tzOffset"); std::abs(offset) <= 14 * kHour) {
        const bool changes = numberIn(feed.localTime, "dstOffset") > 0 &&
                             feed.localTime.value("dstStartRule").toUpper() != u"FFFFFFFF";
        document.zone =
            changes ? zoneWithStandardOffset(std::llround(offset)) : fixedZone(std::llround(offset));
    }
    return document;
}

} // namespace wb
