#include "core/annual/derived.h"

#include "core/annual/course.h"
#include "core/importance/likeness.h"
#include "core/stats/summary.h"
#include "core/table/column_names.h"

#include <algorithm>
#include <numeric>

namespace wb::annual {
namespace {

/// Beyond rounding, as between a mid-year and a year-end population.
constexpr double kRatioSlack = 0.002;
constexpr double kSumSlack = 0.0002;
/// These bound the search for parts, which is exponential in the worst case.
constexpr int kMostPartsTried = 50'000;
constexpr qsizetype kMostParts = 8;

/// Values, each with how far rounding may have moved it.
struct Rounded {
    QString name;
    Series values;
    Series doubts;
};

/// A column is printed to so many decimals or to so many digits, and its values show how many.
Rounded roundedOf(const Yearly& series) {
    const auto magnitudeOf = [](double value) { return std::floor(std::log10(std::abs(value))); };
    double mostDigits = 1;
    double lastPlace = kMissing;
    for (const double value : series.values) {
        if (std::abs(value) > 0) {
            int digits = 1;
            while (digits < 10 && QString::number(value, 'g', digits).toDouble() != value) {
                ++digits;
            }
            mostDigits = std::max<double>(mostDigits, digits);
            lastPlace = std::fmin(lastPlace, magnitudeOf(value) - digits + 1);
        }
    }
    Rounded rounded{series.name, series.values};
    for (const double value : series.values) {
        rounded.doubts.push_back(std::pow(10, std::fmax(lastPlace, magnitudeOf(value) - mostDigits + 1)) / 2);
    }
    return rounded;
}

/// A rate stands for the amount that grows by it, up to its first blank.
Rounded logarithmsOf(Rounded series, bool isRate) {
    for (std::size_t row = 0; row < series.values.size(); ++row) {
        double& value = series.values[row];
        series.doubts[row] /= isRate ? 100 : value;
        if (isRate) {
            value = row == 0 ? 0 : series.values[row - 1] + std::log1p(value / 100);
        } else {
            value = value > 0 ? std::log(value) : kMissing;
        }
    }
    return series;
}

Series yearlyChangesOf(const Series& values) {
    Series changes(values.size());
    std::adjacent_difference(values.begin(), values.end(), changes.begin());
    changes.front() = kMissing;
    return changes;
}

Rounded combined(Rounded first, double sign, const Rounded& second) {
    for (std::size_t row = 0; row < first.values.size(); ++row) {
        first.values[row] += sign * second.values[row];
        first.doubts[row] += second.doubts[row];
    }
    return first;
}

/// Smooth or coarsely rounded series agree by chance, so a formula must also account for the target's ups and
/// downs: the fewer the years, the more closely.
bool isBeyondChance(const Series& rest, const Series& target) {
    const Series changes = yearlyChangesOf(rest);
    const double share = standardDeviation(changes) / standardDeviation(yearlyChangesOf(target));
    return countPresent(changes) >= kFewestDriverYears - 1 &&
           std::pow(share, countPresent(changes) - 1) < 1e-6;
}

bool differByAConstant(const Rounded& first, double sign, const Rounded& second) {
    double least = kMissing;
    double most = kMissing;
    for (std::size_t row = 0; row < first.values.size() && !(least > most); ++row) {
        const double rest = first.values[row] + sign * second.values[row];
        const double doubt = first.doubts[row] + second.doubts[row] + kRatioSlack;
        least = std::fmax(least, rest - doubt);
        most = std::fmin(most, rest + doubt);
    }
    return least <= most;
}

/// Of two drivers that give the target together, the one with the greater value was worked out from it. The
/// formula cannot tell which, so the names do, and failing those, which one shares the target's ups and
/// downs.
std::pair<int, double> suspicionOf(const Rounded& driver, const Rounded& target, const QString& activity) {
    const QString words = wordsOf(driver.name);
    const bool isRatio =
        mentions(words, u" per | capita | pc | intensity | share | productivity |人均|单位|强度|比重|占比");
    const bool isOutside =
        driver.name == activity ||
        mentions(
            words,
            u" gdp | population | pop | price | tariff | factor | households | customers |生产总值|人口|价");
    Series own;
    Series targets;
    for (std::size_t row = 1; row < driver.values.size(); ++row) {
        const double change = driver.values[row] - driver.values[row - 1];
        const double targetChange = target.values[row] - target.values[row - 1];
        if (!isMissing(change + targetChange)) {
            own.push_back(change);
            targets.push_back(targetChange);
        }
    }
    return {(isRatio ? 1 : 0) - (isOutside ? 1 : 0), std::abs(correlationOf(own, targets))};
}

class Derivations {
public:
    explicit Derivations(const Region& region) : activity_(region.activity) {
        const Rows training{0, region.test.begin};
        target_ = roundedOf(region.target.slice(training));
        for (const Yearly& whole : region.drivers) {
            const Yearly driver = whole.slice(training);
            if (countPresent(driver.values) >= kFewestDriverYears && largestMagnitude(driver.values) > 0 &&
                !isRescaled(driver.values, target_.values)) {
                logarithms_.push_back(logarithmsOf(amounts_.emplace_back(roundedOf(driver)), driver.isRate));
            }
        }
    }

    std::map<QString, Message> find() {
        findShifted();
        findRatios();
        findTotals();
        std::erase_if(amounts_, [](const Rounded& driver) { return mean(driver.values) <= 0; });
        std::ranges::sort(amounts_, std::greater(),
                          [](const Rounded& driver) { return mean(driver.values); });
        for (qsizetype count = 2; count <= kMostParts; ++count) {
            findParts(target_, 0, {}, count);
        }
        return found_;
    }

private:
    void note(const QString& derived, const QString& other) {
        found_.try_emplace(
            derived,
            Message::tr("%1 is worked out from %2 and %3").arg(derived).arg(target_.name).arg(other));
    }

    /// A driver is the target of a year or two before or after, or its change since the year before.
    void findShifted() {
        const Rounded target = logarithmsOf(target_, false);
        const auto years = std::ssize(target.values);
        for (const Index shift : {-2, -1, 1, 2}) {
            Rounded shifted{{}, Series(years, kMissing), Series(years, kMissing)};
            for (Index row = std::max<Index>(0, shift); row < std::min(years, years + shift); ++row) {
                shifted.values[row] = target.values[row - shift];
                shifted.doubts[row] = target.doubts[row - shift];
            }
            for (const Rounded& driver : logarithms_) {
                if (differByAConstant(shifted, -1, driver) &&
                    isBeyondChance(combined(shifted, -1, driver).values, shifted.values)) {
                    found_.try_emplace(
                        driver.name,
                        Message::tr("%1 is %2 of another year").arg(driver.name).arg(target_.name));
                }
            }
        }
        const Series changes = yearlyChangesOf(target_.values);
        for (const Rounded& driver : amounts_) {
            if (isRescaled(driver.values, changes)) {
                found_.try_emplace(
                    driver.name,
                    Message::tr("%1 is the yearly change of %2").arg(driver.name).arg(target_.name));
            }
        }
    }

    /// The target is a product or a quotient of two drivers, in any unit.
    void findRatios() {
        const Rounded target = logarithmsOf(target_, false);
        for (auto first = logarithms_.begin(); first != logarithms_.end(); ++first) {
            for (const double firstSign : {-1, 1}) {
                const Rounded rest = combined(target, firstSign, *first);
                for (auto second = std::next(first); second != logarithms_.end(); ++second) {
                    for (const double sign : {-1, 1}) {
                        if (differByAConstant(rest, sign, *second) &&
                            isBeyondChance(combined(rest, sign, *second).values, target.values)) {
                            const bool blamesFirst = suspicionOf(*first, target, activity_) >
                                                     suspicionOf(*second, target, activity_);
                            note((blamesFirst ? first : second)->name, (blamesFirst ? second : first)->name);
                        }
                    }
                }
            }
        }
    }

    bool isNothing(const Rounded& rest, double sign, const Rounded& part) const {
        for (std::size_t row = 0; row < rest.values.size(); ++row) {
            if (std::abs(rest.values[row] + sign * part.values[row]) > doubtAt(row, rest, part)) {
                return false;
            }
        }
        return isBeyondChance(combined(rest, sign, part).values, target_.values);
    }

    bool fitsWithin(const Rounded& rest, const Rounded& part) const {
        for (std::size_t row = 0; row < rest.values.size(); ++row) {
            if (part.values[row] - rest.values[row] > doubtAt(row, rest, part)) {
                return false;
            }
        }
        return true;
    }

    double doubtAt(std::size_t row, const Rounded& rest, const Rounded& part) const {
        return rest.doubts[row] + part.doubts[row] + kSumSlack * std::abs(target_.values[row]);
    }

    /// A driver is the target plus or minus another.
    void findTotals() {
        for (const Rounded& total : amounts_) {
            if (largestMagnitude(total.values) > 1e12 * largestMagnitude(target_.values)) {
                continue; // The target would be lost in its rounding.
            }
            const Rounded rest = combined(target_, -1, total);
            for (const Rounded& other : amounts_) {
                if (isNothing(rest, 1, other) || (isNothing(rest, -1, other) && mean(other.values) <= 0)) {
                    note(total.name, other.name);
                }
            }
        }
    }

    /// Drivers that add up to the target, as its sectors do. Each is a piece of the answer, so none is
    /// innocent.
    void findParts(const Rounded& rest, std::size_t from, const QStringList& parts, qsizetype left) {
        const double size = mean(rest.values);
        for (std::size_t at = from; at < amounts_.size() && ++tried_ < kMostPartsTried; ++at) {
            const Rounded& part = amounts_[at];
            if (mean(part.values) * static_cast<double>(left) < 0.8 * size) {
                return; // The drivers that follow are smaller still.
            }
            if (left == 1 && isNothing(rest, -1, part)) {
                const QStringList all = parts + QStringList{part.name};
                for (const QString& name : all) {
                    found_.try_emplace(
                        name,
                        Message::tr("%1 is one of the parts that add up to %2").arg(name).arg(target_.name));
                }
                tried_ = kMostPartsTried;
            } else if (left > 1 && fitsWithin(rest, part)) {
                findParts(combined(rest, -1, part), at + 1, parts + QStringList{part.name}, left - 1);
            }
        }
    }

    QString activity_;
    Rounded target_;
    std::vector<Rounded> amounts_;
    std::vector<Rounded> logarithms_;
    std::map<QString, Message> found_;
    int tried_ = 0;
};

} // namespace

std::map<QString, Message> derivedDrivers(const Region& region) {
    return Derivations(region).find();
}

} // namespace wb::annual
