#include "ui/pages/savings/factor_sliders.h"

#include "core/report/sheet.h"
#include "core/savings/what_if.h"
#include "ui/forms/widgets.h"

#include <QGridLayout>
#include <QSlider>

namespace wb::savings {
namespace {

constexpr int kSliderSteps = 200;

} // namespace

FactorSliders::FactorSliders(Session& session) : session_(session) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(1);
    grid->setColumnStretch(0, 1);
}

void FactorSliders::showPoint(std::shared_ptr<const WhatIf> tried) {
    tried_ = std::move(tried);
    if (const QStringList names = tried_ ? namesOf(tried_->factors) : QStringList();
        std::exchange(names_, names) != names) {
        rebuild();
    }
    for (std::size_t factor = 0; factor < rows_.size(); ++factor) {
        const auto& [slider, value] = rows_[factor];
        const auto [least, most] = tried_->spans[factor];
        const QSignalBlocker quiet(slider);
        value->setText(numberText(tried_->point[factor]));
        if (!slider->isSliderDown() && least < most) {
            slider->setValue(qRound(kSliderSteps * (tried_->point[factor] - least) / (most - least)));
        }
    }
}

void FactorSliders::rebuild() {
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
    rows_.clear();
    auto* grid = static_cast<QGridLayout*>(layout());
    for (int factor = 0; factor < names_.size(); ++factor) {
        const auto& [slider, value] =
            rows_.emplace_back(new QSlider(Qt::Horizontal), plainLabel({}, "heading"));
        slider->setObjectName("slider/" + names_[factor]);
        slider->setAccessibleName(names_[factor]);
        slider->setRange(0, kSliderSteps);
        ignoreWheelUnlessFocused(slider);
        value->setWordWrap(false);
        grid->addWidget(plainLabel(names_[factor]), 2 * factor, 0);
        grid->addWidget(value, 2 * factor, 1, Qt::AlignRight);
        grid->addWidget(slider, 2 * factor + 1, 0, 1, 2);
        connect(slider, &QSlider::valueChanged, this,
                [this, factor](int position) { slide(factor, position); });
    }
}

void FactorSliders::slide(std::size_t factor, int position) {
    const auto [least, most] = tried_->spans[factor];
    const QString& name = tried_->factors[factor].name;
    auto options = session_.options<WhatIfOptions>();
    setAssignment(
        options.tried, name,
        QString::number(std::lerp(least, most, static_cast<double>(position) / kSliderSteps), 'g', 10));
    session_.setOptions(tr("Move %1").arg(name), options, "slider/" + name);
}

} // namespace wb::savings
