#pragma once

#include "core/io/xml_reader.h"

#include <memory>

struct zip;

namespace wb {

/// The XML parts of an xlsx file. Every member throws an Error for damage, or for too much content.
class WorkbookArchive {
public:
    /// `bytes` must outlive the archive.
    WorkbookArchive(const QByteArray& bytes, const Control& control);

    /// Calls `visit` at the start of each element of a part; not at all if there is no such part.
    void visitElements(const QString& part, const std::function<void(XmlReader&)>& visit);
    /// For the bytes of anything else that is made of the parts, which may be far larger than they are.
    void requireRoomFor(qint64 size) const;

private:
    const Control& control_;
    qint64 largest_;
    qint64 unpacked_ = 0;
    std::unique_ptr<zip, void (*)(zip*)> zip_;
};

} // namespace wb
