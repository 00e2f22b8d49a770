#include "core/annual/assumption.h"

#include <QRegularExpression>

#include <map>

namespace wb::annual {
namespace {

class AssumptionReader {
public:
    AssumptionReader(const QString& typed, const Course& driver, int firstYear)
        : typed_(typed), driver_(driver), firstYear_(firstYear) {}

    double number(const QString& text) const {
        bool valid = false;
        const double value = text.toDouble(&valid);
        if (!valid || !(std::abs(value) < 1e100)) {
            throw refusal(Message::tr("Type a yearly growth (3%), values year by year (120; 125; 131) or "
                                      "values in years (%1: 150), with a decimal point and no thousands "
                                      "separators.")
                              .arg(firstYear_ + 5));
        }
        return value;
    }

    /// By position among the future years.
    std::map<Index, double> points(QString text) const {
        static const QRegularExpression colon(R"(\s*:\s*)");
        static const QRegularExpression separator(R"(\s*(;|,\s|\t)\s*)");
        std::map<Index, double> given;
        Index position = -1;
        for (const QString& item : text.replace(colon, ":").split(separator, Qt::SkipEmptyParts)) {
            const qsizetype split = item.indexOf(u':');
            const double next = split < 0 ? position + 1.0 : number(item.first(split)) - firstYear_;
            if (next <= static_cast<double>(position) || next > 1000 || next != std::floor(next)) {
                throw refusal(Message::tr("The years must rise, from %1 on.").arg(firstYear_));
            }
            position = static_cast<Index>(next);
            given[position] = number(item.sliced(split + 1));
            if (given[position] <= 0 && !driver_.isRate() && driver_.scale().isLogarithmic()) {
                throw refusal(Message::tr("It has always been above zero, and must stay so. For a yearly "
                                          "growth, add a percent sign."));
            }
        }
        if (given.empty()) {
            throw refusal(Message::tr("It holds no value."));
        }
        return given;
    }

    Error refusal(const Message& remedy) const {
        return Error(
            Message::tr("\"%1\" is no scenario for %2. %3").arg(typed_).arg(driver_.name()).arg(remedy));
    }

private:
    QString typed_;
    const Course& driver_;
    int firstYear_;
};

Series pathThrough(std::map<Index, double> points, const Course& driver, Index years) {
    points[-1] = driver.values().back();
    const GrowthScale& scale = driver.scale();
    Series values;
    for (Index year = 0; year < years; ++year) {
        const auto after = points.upper_bound(year);
        const auto& [from, value] = *std::prev(after);
        if (after == points.end() || from == year) {
            values.push_back(value);
            continue;
        }
        const double share = static_cast<double>(year - from) / static_cast<double>(after->first - from);
        values.push_back(driver.isRate()
                             ? std::lerp(value, after->second, share)
                             : scale.from(std::lerp(scale.to(value), scale.to(after->second), share)));
    }
    return values;
}

} // namespace

Series assumedValues(const QString& typed, const Course& driver, int firstYear, Index years) {
    const AssumptionReader reader(typed, driver, firstYear);
    // Chinese keyboards give full-width digits and signs.
    QString text = typed.normalized(QString::NormalizationForm_KC).replace(u'−', u'-').trimmed();
    if (driver.isRate()) {
        text.remove(u'%');
    }
    if (!text.endsWith(u'%')) {
        return pathThrough(reader.points(text), driver, years);
    }
    const double percent = reader.number(text.chopped(1));
    if (percent <= -100 || percent > 1000) {
        throw reader.refusal(Message::tr("A yearly growth is above -100% and at most 1000%."));
    }
    Series values;
    for (Index year = 1; year <= years; ++year) {
        values.push_back(driver.values().back() * std::pow(1 + percent / 100, year));
    }
    return values;
}

} // namespace wb::annual
