#pragma once

#include "core/base/random.h"

#include <QByteArrayList>
#include <QString>

#include <functional>
#include <vector>

namespace wb::fuzz {

struct Target {
    QString name;
    std::function<QByteArrayList()> seeds;
    /// May throw an Error. Any other exception is a fault.
    std::function<void(const QByteArray&)> run;
    /// If set, it takes most turns of libFuzzer's changes to bytes.
    std::function<QByteArray(const QByteArray&, Random&)> mutate;
};

/// Each fuzzer defines its own.
std::vector<Target> targets();

} // namespace wb::fuzz
