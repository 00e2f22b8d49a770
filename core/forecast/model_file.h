#pragma once

#include "core/base/container.h"
#include "core/forecast/fitted.h"

namespace wb {

inline constexpr QLatin1String kModelSuffix("wbmodel");
inline constexpr qint64 kLargestModel = qint64{1} << 30;

ContainerFormat modelFormat();
bool isModelFile(const Source& source);

QByteArray saveModel(const Fitted& fitted);

/// Throws an Error for a file that is not a whole model. The file holds numbers and text, never code.
Fitted loadModel(const Source& source);

} // namespace wb
