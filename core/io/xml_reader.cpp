#include "core/io/xml_reader.h"

#include "core/io/cells.h"

#include <algorithm>

namespace wb {
namespace {

constexpr int kDeepestXml = 100;
constexpr qint64 kLongestXmlToken = 1 << 20;

Error xmlPastLimits() {
    return Error(Message::tr("The XML defines entities, or is past the limit of %1 levels or of %2 MiB for a "
                             "tag or text. Export the file again, or as CSV.")
                     .arg(kDeepestXml)
                     .arg(kLongestXmlToken >> 20));
}

} // namespace

qint64 XmlReader::Device::readData(char* data, qint64 most) {
    try {
        if (sinceToken > kLongestXmlToken) {
            throw xmlPastLimits();
        }
        const qint64 count = failure ? 0 : input(data, most);
        sinceToken += count;
        return count;
    } catch (...) {
        failure = std::current_exception();
        return -1;
    }
}

XmlReader::XmlReader(Input input, const Control& control) : control_(control) {
    device_.input = std::move(input);
    device_.open(QIODevice::ReadOnly | QIODevice::Unbuffered);
    setDevice(&device_);
}

bool XmlReader::next(int depth) {
    control_.throwIfCancelled();
    if (hasError() || isEndDocument()) {
        return false;
    }
    device_.sinceToken = 0;
    readNext();
    if (device_.failure) {
        std::rethrow_exception(device_.failure);
    }
    depth_ += isStartElement() ? 1 : isEndElement() ? -1 : 0;
    if (depth_ > kDeepestXml || (isDTD() && !entityDeclarations().isEmpty())) {
        throw xmlPastLimits();
    }
    return depth_ >= depth && !hasError() && !isEndDocument();
}

QString XmlReader::attribute(QStringView name) const {
    const QXmlStreamAttributes all = attributes();
    const auto found = std::ranges::find(all, name, &QXmlStreamAttribute::name);
    return found == all.end() ? QString() : found->value().left(kLongestCell).toString();
}

void XmlReader::appendText(QString& text) const {
    if (isCharacters()) {
        text += QXmlStreamReader::text().left(static_cast<qsizetype>(kLongestCell) - text.size());
    }
}

} // namespace wb
