#pragma once

#include "core/base/files.h"
#include "core/base/message.h"

#include <QCborMap>

namespace wb {

/// A kind of saved file: a signature, a version, a checksum, then compressed CBOR. See docs/file-formats.md.
struct ContainerFormat {
    QByteArray signature;
    quint32 version = 1;
    Message description; ///< "Wattbench project"
    QString suffix;

    /// By its name as well, so that a file whose signature is damaged is not taken for data.
    bool recognises(const Source& source) const;
    QByteArray pack(const QCborMap& content) const;
    /// Throws an Error for a file of another kind, of a newer version, or damaged.
    QCborMap unpack(const Source& source) const;
};

/// A hash that is the same on every machine and in every run.
QByteArray stableHash(const QByteArray& bytes);

} // namespace wb
