#include "core/base/archive.h"

namespace wb {

void requireStored(bool valid) {
    if (!valid) {
        throw Error(Message::tr("A stored value has the wrong type or size."));
    }
}

} // namespace wb
