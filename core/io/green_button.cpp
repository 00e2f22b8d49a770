#include "core/io/csv_writer.h"
#include "core/io/document.h"
#include "core/io/zones.h"
#include "core/table/column_names.h"
#include "core/table/limits.h"

#include <QHash>
#include <QXmlStreamReader>

#include <algorithm>
#include <map>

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
    QStringList related;
    bool isMeterReading = false;
    XmlFields readingType;
    std::vector<IntervalReading> readings;
};

XmlFields readLeaves(QXmlStreamReader& xml) {
    XmlFields fields;
    QString name;
    for (int depth = 1; depth > 0 && !xml.atEnd();) {
        xml.readNext();
        depth += xml.isStartElement() ? 1 : xml.isEndElement() ? -1 : 0;
        if (xml.isStartElement()) {
            name = xml.name().toString();
        } else if (xml.isCharacters() && !xml.isWhitespace()) {
            fields[name] += xml.text();
        }
    }
    return fields;
}

double numberIn(const XmlFields& fields, const char* name) {
    bool valid = false;
    const double number = fields.value(name).toDouble(&valid);
    return valid && std::isfinite(number) ? number : kMissing;
}

IntervalReading readInterval(QXmlStreamReader& xml) {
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
    QXmlStreamReader xml(bytes);
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement) {
            continue;
        }
        control.throwIfCancelled();
        FeedEntry& entry = feed.entries.back();
        if (xml.name() == u"IntervalReading") {
            entry.readings.push_back(readInterval(xml));
        } else if (xml.name() == u"entry") {
            feed.entries.emplace_back();
        } else if (xml.name() == u"link") {
            const QString href = xml.attributes().value("href").toString();
            const QString relation = xml.attributes().value("rel").toString();
            entry.self =
                relation == u"self" || (relation == u"up" && entry.self.isEmpty()) ? href : entry.self;
            entry.related << (relation == u"related" ? QStringList(href) : QStringList());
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

QString seriesName(const XmlFields& type) {
    static const QHash<QString, QString> units{{"38", "W"},      {"42", "m³"},   {"72", "Wh"},
                                               {"119", "ft³"},   {"128", "gal"}, {"132", "Btu"},
                                               {"169", "therms"}};
    static const QHash<QString, QString> commodities{{"7", "Gas"}, {"9", "Water"}, {"10", "Steam"}};
    const QString unit = units.value(type.value("uom"));
    const QString name = commodities.value(type.value("commodity"), unit == u"W" ? "Power" : "Energy") +
                         (type.value("flowDirection") == u"19" ? " exported" : "");
    return unit.isEmpty() ? name : name + " (" + unit + u')';
}

struct FeedSeries {
    const FeedEntry* meter = nullptr;
    XmlFields type;
    std::vector<IntervalReading> readings;
};

std::vector<FeedSeries> seriesIn(const Feed& feed) {
    std::vector<const FeedEntry*> meters;
    std::vector<const FeedEntry*> types;
    for (const FeedEntry& entry : feed.entries) {
        if (entry.isMeterReading || !entry.readingType.isEmpty()) {
            (entry.isMeterReading ? meters : types).push_back(&entry);
        }
    }
    std::vector<FeedSeries> series;
    for (const FeedEntry& block : feed.entries) {
        if (block.readings.empty()) {
            continue;
        }
        const FeedEntry* meter = linkedEntry(
            meters, block, [&](const FeedEntry& other) { return block.self.startsWith(other.self + u'/'); });
        if (std::ranges::find(series, meter, &FeedSeries::meter) == series.end()) {
            const FeedEntry* type = linkedEntry(types, block, [&](const FeedEntry& other) {
                return meter && meter->related.contains(other.self);
            });
            series.push_back({meter, type ? type->readingType : XmlFields()});
        }
        auto& readings = std::ranges::find(series, meter, &FeedSeries::meter)->readings;
        readings.insert(readings.end(), block.readings.begin(), block.readings.end());
    }
    return series;
}

} // namespace

Document readGreenButton(const QByteArray& bytes, const Control& control) {
    const Feed feed = readFeed(bytes, control);
    const std::vector<FeedSeries> series = seriesIn(feed);
    if (series.empty()) {
        throw Error(
            Message::tr("The file is XML or HTML without Green Button readings. Save it as CSV or xlsx."));
    }
    QStringList header("Start");
    std::map<Seconds, Series> rows;
    for (const FeedSeries& one : series) {
        const Index column = header.size() - 1;
        for (const QString& name : {seriesName(one.type), QString("Cost")}) {
            header << unusedName(name, [&](const QString& other) { return header.contains(other); });
        }
        const int exponent = std::clamp(one.type.value("powerOfTenMultiplier").toInt(), -12, 12);
        const double scale = std::pow(10.0, std::abs(exponent));
        requireWithinLimits(std::ssize(rows) + std::ssize(one.readings), 2 * std::ssize(series));
        for (const IntervalReading& reading : one.readings) {
            Series& row = rows.try_emplace(reading.start, 2 * series.size(), kMissing).first->second;
            row[column] = exponent < 0 ? reading.value / scale : reading.value * scale;
            row[column + 1] = reading.cost;
        }
    }
    CsvWriter csv(header);
    const Clock utc("UTC");
    for (const auto& [start, values] : rows) {
        csv.time(utc, start);
        for (const double value : values) {
            csv.number(value);
        }
        csv.endRow();
    }
    Document document{csv.bytes(), Separator::Comma, DecimalMark::Point};
    if (const double offset = numberIn(feed.localTime, "tzOffset"); std::abs(offset) <= 14 * kHour) {
        const bool changes = numberIn(feed.localTime, "dstOffset") > 0 &&
                             feed.localTime.value("dstStartRule").toUpper() != u"FFFFFFFF";
        document.zone =
            changes ? zoneWithStandardOffset(std::llround(offset)) : fixedZone(std::llround(offset));
    }
    return document;
}

} // namespace wb
