#include "core/cleaning/detectors.h"

namespace wb {
namespace {

struct Moments {
    double count = 0;
    double mean = 0;
    double squares = 0; ///< Of deviations from the mean.

    Moments operator+(const Moments& other) const {
        const double total = count + other.count;
        const double apart = other.mean - mean;
        return {total, mean + apart * (other.count / total),
                squares + other.squares + apart * apart * (count * other.count / total)};
    }
};

/// The moments of the last `size` values. Nothing is ever subtracted, so a value of 1e36 leaves no trace once
/// it has left the window.
class SlidingMoments {
public:
    explicit SlidingMoments(Index size) : size_(size) {}

    void add(double value) {
        newer_.push_back(value);
        newerSum_ = newerSum_ + Moments{1, value, 0};
        if (!older_.empty()) {
            older_.pop_back();
        }
        if (std::ssize(newer_) == size_) {
            for (Moments sum; !newer_.empty(); newer_.pop_back()) {
                sum = sum + Moments{1, newer_.back(), 0};
                older_.push_back(sum);
            }
            newerSum_ = {};
        }
    }

    bool isFull() const { return !older_.empty(); }
    Moments moments() const { return older_.back() + newerSum_; }

private:
    Index size_;
    Series newer_;
    Moments newerSum_;
    /// Element i sums the i + 1 values just before `newer_`.
    std::vector<Moments> older_;
};

} // namespace

void findByZScore(std::span<const double> values, Index lag, double threshold, double influence,
                  Verdicts& verdicts) {
    SlidingMoments window(lag);
    double smoothed = 0;
    for (Index row = 0; row < std::ssize(values); ++row) {
        const double value = values[row];
        if (isMissing(value)) {
            continue;
        }
        const Moments past = window.isFull() ? window.moments() : Moments{1, value, 0};
        if (std::abs(value - past.mean) > threshold * std::sqrt(past.squares / past.count)) {
            verdicts.setNow(row);
            verdicts.mark({row, row + 1}, Mark::Wild);
            smoothed = influence * value + (1 - influence) * smoothed;
        } else {
            smoothed = value;
        }
        window.add(smoothed);
    }
}

} // namespace wb
