#include "core/project/recipe.h"

#include "core/base/container.h"

namespace wb {

Attachment::Attachment(std::vector<Source> sources) : sources_(std::move(sources)) {
    for (const Source& source : sources_) {
        hash_ = stableHash(hash_ + stableHash(source.bytes) + source.name.toUtf8());
    }
}

Attachment Recipe::attachment(const QString& name) const {
    const auto found = attachments.find(name);
    return found == attachments.end() ? Attachment() : found->second;
}

} // namespace wb
