#pragma once

#include "core/base/option.h"
#include "core/table/clock.h"

namespace wb {

enum class Separator { Automatic, Comma, Semicolon, Tab, Bar, Spaces };
const Choices& choicesOf(Separator);

enum class DecimalMark { Automatic, Point, Comma };
const Choices& choicesOf(DecimalMark);

enum class DateOrder { Automatic, DayFirst, MonthFirst, YearFirst };
const Choices& choicesOf(DateOrder);

enum class TableShape { Automatic, Wide, Long, DayRows, YearRows, TimeAcross };
const Choices& choicesOf(TableShape);

enum class Combination { Automatic, Append, Join };
const Choices& choicesOf(Combination);

/// How to read one file. Every default means "work it out from the file".
struct FileOptions {
    static constexpr auto group = "file";

    QString sheet;
    QString encoding;
    Separator separator = Separator::Automatic;
    DecimalMark decimal = DecimalMark::Automatic;
    int headerLine = -1; ///< Zero for a file without a header.
    TableShape shape = TableShape::Automatic;
    QStringList timeColumns;
    QStringList meterColumns;
    DateOrder dateOrder = DateOrder::Automatic;
    QString timezone;
    double shift = 0;
    QString start;
    QString step;
    int typicalYear = -1; ///< Zero keeps the years as written.
    QStringList fillValues;

    Options declare();
};

/// Every default means "work it out from the files". Lists of assignments hold items such as "KW=load".
struct ImportOptions {
    static constexpr auto group = "import";

    /// If not empty, exactly these columns are the loads, in this order.
    QStringList loads;
    QStringList roles;
    QStringList units;
    QStringList convert;
    QStringList dayTypes; ///< Assigns to the values of the day-type column.
    QStringList registers;
    bool derive = false;
    bool textAsFlags = false;
    Combination combine = Combination::Automatic;

    FileOptions first;
    FileOptions second; ///< Its keys start with "with-".
    std::vector<FileOptions> further;

    const FileOptions& file(std::size_t index) const;
    FileOptions& editFile(std::size_t index);
    /// Later files keep their settings.
    void removeFile(std::size_t index);

    Options declare();
};

/// Whether a list option is the single word "none", which turns its guess off.
bool saysNone(const QStringList& list);

/// The two sides of each "name=value". Throws an Error for an item that is no assignment.
std::vector<std::pair<QString, QString>> assignmentsIn(const QStringList& list);
/// Passes over items that are no assignment, so that a page can show a list which its step refuses.
std::optional<QString> assignedTo(const QStringList& list, const QString& name);
/// Replaces any earlier assignment to `name`; without a value, only removes it. Drops such items too.
void setAssignment(QStringList& list, const QString& name, const std::optional<QString>& value);

/// Reads "15min", "1 h" or "1 day"; zero for empty text or "none". Throws an Error for anything else.
Seconds parseStep(const QString& text);

} // namespace wb
