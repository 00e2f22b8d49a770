#include "core/io/workbook_archive.h"

#include "core/base/message.h"

#include <zip.h>

#include <algorithm>

namespace wb {
namespace {

constexpr qint64 kLargestUnpacked = qint64{1} << 30;
constexpr qint64 kAlwaysUnpacked = qint64{32} << 20;
/// Workbooks unpack to about ten times their size.
constexpr qint64 kMostUnpackedPerByte = 200;

Error damagedWorkbook() {
    return Error(Message::tr("The workbook is damaged. Open it in a spreadsheet, and save it again."));
}

} // namespace

WorkbookArchive::WorkbookArchive(const QByteArray& bytes, const Control& control)
    : control_(control),
      largest_(std::clamp(kMostUnpackedPerByte * bytes.size(), kAlwaysUnpacked, kLargestUnpacked)),
      zip_(nullptr, zip_discard) {
    zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
    zip_.reset(zip_open_from_source(source, ZIP_RDONLY, nullptr));
    if (!zip_) {
        zip_source_free(source);
        throw damagedWorkbook();
    }
}

void WorkbookArchive::visitElements(const QString& part, const std::function<void(XmlReader&)>& visit) {
    zip_stat_t status;
    if (zip_stat(zip_.get(), part.toUtf8().data(), ZIP_FL_NOCASE, &status) != 0 || status.size == 0) {
        return;
    }
    auto left = static_cast<qint64>(std::min<zip_uint64_t>(status.size, kLargestUnpacked + 1));
    unpacked_ += left;
    requireRoomFor(unpacked_);
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
        zip_fopen_index(zip_.get(), status.index, 0), zip_fclose);
    // libzip checks the size and the checksum only when asked for more than there is, which the reader does.
    const auto unpack = [&](char* data, qint64 most) {
        const qint64 count = file ? zip_fread(file.get(), data, most) : -1;
        if (count < 0 || count > left) {
            throw damagedWorkbook();
        }
        left -= count;
        return count;
    };
    XmlReader xml(unpack, control_);
    while (xml.next()) {
        if (xml.isStartElement()) {
            visit(xml);
        }
    }
    if (xml.hasError()) {
        throw damagedWorkbook();
    }
}

void WorkbookArchive::requireRoomFor(qint64 size) const {
    if (size > largest_) {
        throw Error(
            Message::tr("The workbook unpacks to more than the limit of %1 GiB, or of %2 times its size. "
                        "Save the sheet as CSV.")
                .arg(kLargestUnpacked >> 30)
                .arg(kMostUnpackedPerByte));
    }
}

} // namespace wb
