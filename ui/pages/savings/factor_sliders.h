#pragma once

#include "ui/session/session.h"

#include <QWidget>

class QLabel;
class QSlider;

namespace wb::savings {

struct WhatIf;

/// A slider for each factor, named "slider/" and the factor's name, that edits the tried values.
class FactorSliders : public QWidget {
    Q_OBJECT

public:
    explicit FactorSliders(Session& session);

    void showPoint(std::shared_ptr<const WhatIf> tried);

private:
    void rebuild();
    void slide(std::size_t factor, int position);

    Session& session_;
    std::shared_ptr<const WhatIf> tried_;
    QStringList names_;
    std::vector<std::pair<QSlider*, QLabel*>> rows_;
};

} // namespace wb::savings
