#pragma once

#include "core/base/files.h"
#include "core/base/option.h"

#include <map>

namespace wb {

/// Files that a project holds. Hashing takes time, so make one on a worker thread.
class Attachment {
public:
    Attachment() = default;
    explicit Attachment(std::vector<Source> sources);

    const std::vector<Source>& sources() const { return sources_; }
    const QByteArray& hash() const { return hash_; }
    bool isEmpty() const { return sources_.empty(); }
    bool operator==(const Attachment& other) const { return hash_ == other.hash_; }

private:
    std::vector<Source> sources_;
    QByteArray hash_;
};

/// All that the user chose, from which every result follows. Undo swaps recipes; copies share their data.
struct Recipe {
    QCborMap groups; ///< Every value of every options struct, under its `group`.
    std::map<QString, Attachment> attachments;

    template <class Group>
    Group options() const {
        return decoded<Group>(groups.value(QLatin1String(Group::group)).toMap());
    }

    template <class Group>
    void set(const Group& options) {
        groups.insert(QLatin1String(Group::group), encode(options));
    }

    /// Empty if there is none of that name.
    Attachment attachment(const QString& name) const;

    bool operator==(const Recipe&) const = default;
};

} // namespace wb
