#pragma once

#include "core/base/files.h"
#include "core/base/message.h"

#include <QCborMap>

#include <limits>

namespace wb {

/// A kind of saved file: a signature, a version, a checksum, then compressed CBOR. See docs/file-formats.md.
struct ContainerFormat {
    QByteArray signature;
    quint32 version = 1;
    Message description; ///< "Wattbench project"
    QString suffix;
    /// Before compression. The default is the most that the layout can state.
    qint64 largestContent = std::numeric_limits<quint32>::max();

    /// By its name as well, so that a file whose signature is damaged is not taken for data.
    bool recognises(const Source& source) const;
    /// Throws an Error for content that is too large to be opened again.
    QByteArray pack(const QCborMap& content) const;
    /// The file whose compressed content is `body`.
    QByteArray framed(const QByteArray& body) const;
    /// Throws an Error for a file of another kind, of a newer version, too large or damaged.
    QCborMap unpack(const Source& source) const;
};

/// A hash that is the same on every machine and in every run.
QByteArray stableHash(const QByteArray& bytes);

} // namespace wb
