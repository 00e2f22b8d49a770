#include "core/base/container.h"

#include <QCborValue>
#include <QCryptographicHash>
#include <QtEndian>

namespace wb {

QByteArray stableHash(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Blake2b_256);
}

bool ContainerFormat::recognises(const Source& source) const {
    return source.bytes.startsWith(signature) || source.name.endsWith(u'.' + suffix, Qt::CaseInsensitive);
}

QByteArray ContainerFormat::pack(const QCborMap& content) const {
    QByteArray versionBytes(sizeof version, 0);
    qToBigEndian(version, versionBytes.data());
    const QByteArray body = qCompress(content.toCborValue().toCbor(), 1);
    return signature + versionBytes + stableHash(body) + body;
}

QCborMap ContainerFormat::unpack(const Source& source) const {
    constexpr qsizetype hashSize = 32;
    const qsizetype hashAt = signature.size() + qsizetype{sizeof version};
    if (!recognises(source)) {
        throw Error(Message::tr("%1 is not a %2 file.").arg(source.name).arg(description));
    }
    const bool hasHeader = source.bytes.startsWith(signature) && source.bytes.size() >= hashAt;
    const quint32 savedVersion =
        hasHeader ? qFromBigEndian<quint32>(source.bytes.constData() + signature.size()) : 0;
    if (savedVersion > version) {
        throw Error(
            Message::tr("%1 was saved by a newer Wattbench. Update Wattbench to open it.").arg(source.name));
    }
    const QByteArray body = source.bytes.mid(hashAt + hashSize);
    const bool intact = savedVersion > 0 && source.bytes.mid(hashAt, hashSize) == stableHash(body);
    const QCborValue content = intact ? QCborValue::fromCbor(qUncompress(body)) : QCborValue();
    if (!content.isMap()) {
        throw Error(Message::tr("%1 is damaged or incomplete. Open another copy of it.").arg(source.name));
    }
    return content.toMap();
}

} // namespace wb
