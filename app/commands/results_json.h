#pragma once

#include <QJsonObject>

// What `run` prints in common with the commands that define these.

namespace wb {

class CommandLine;
struct Evaluation;
struct MeteredResult;
struct Trained;

/// Without `trained`, only the scores.
QJsonObject trainingJson(const Trained* trained, const Evaluation& evaluation);
QJsonObject meteredJson(const MeteredResult& result);

namespace savings {
struct Economics;
struct Estimate;
struct Search;

QJsonObject estimateJson(const Estimate& estimate);
QJsonObject economicsJson(const Economics& economics);
QJsonObject searchJson(const Search& search);
} // namespace savings

namespace annual {
struct Comparison;
struct Outlook;
struct Tested;

/// `comparison` may be null.
QJsonObject annualJson(CommandLine& line, const Tested& tested, const Outlook& outlook,
                       const Comparison* comparison);
} // namespace annual

} // namespace wb
