#include "core/base/container.h"

#include <QCborValue>
#include <QCryptographicHash>
#include <QtEndian>

#include <zlib.h>

#include <utility>

namespace wb {
namespace {

constexpr qsizetype kLengthSize = sizeof(quint32);

/// Empty unless the stream is exactly as long as it says. qUncompress would go on past that, without end.
QByteArray inflated(QByteArrayView stream, qint64 length) {
    constexpr qint64 kBestRatio = 1032; // Of deflate.
    if (length > kBestRatio * stream.size()) {
        return {};
    }
    QByteArray content(length, Qt::Uninitialized);
    auto written = static_cast<uLongf>(length);
    const int status = uncompress(reinterpret_cast<Bytef*>(content.data()), &written,
                                  reinterpret_cast<const Bytef*>(stream.data()), stream.size());
    return status == Z_OK && std::cmp_equal(written, length) ? content : QByteArray();
}

} // namespace

QByteArray stableHash(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Blake2b_256);
}

bool ContainerFormat::recognises(const Source& source) const {
    return source.bytes.startsWith(signature) || source.name.endsWith(u'.' + suffix, Qt::CaseInsensitive);
}

QByteArray ContainerFormat::pack(const QCborMap& content) const {
    const QByteArray plain = content.toCborValue().toCbor();
    QByteArray file = plain.size() <= largestContent ? framed(qCompress(plain, 1)) : QByteArray();
    if (file.isEmpty() || file.size() > kLargestFile) {
        throw Error(Message::tr("This %1 is too large to save: the limit is %2 GiB, and %3 GiB once packed. "
                                "Use a shorter time or fewer columns.")
                        .arg(description)
                        .arg(largestContent / 0x1p30, 2)
                        .arg(kLargestFile >> 30));
    }
    return file;
}

QByteArray ContainerFormat::framed(const QByteArray& body) const {
    QByteArray versionBytes(sizeof version, 0);
    qToBigEndian(version, versionBytes.data());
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
    const bool intact = savedVersion > 0 && body.size() > kLengthSize &&
                        source.bytes.mid(hashAt, hashSize) == stableHash(body);
    const qint64 length = intact ? qFromBigEndian<quint32>(body.constData()) : 0;
    if (length > largestContent) {
        throw Error(Message::tr("%1 unpacks to more than the limit of %2 GiB.")
                        .arg(source.name)
                        .arg(largestContent / 0x1p30, 2));
    }
    QCborParserError failure;
    const QCborValue content =
        intact ? QCborValue::fromCbor(inflated(QByteArrayView(body).sliced(kLengthSize), length), &failure)
               : QCborValue();
    if (!content.isMap() || failure.error != QCborError::NoError) {
        throw Error(Message::tr("%1 is damaged or incomplete. Open another copy of it.").arg(source.name));
    }
    return content.toMap();
}

} // namespace wb
