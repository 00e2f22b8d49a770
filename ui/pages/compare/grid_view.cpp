#include "ui/pages/compare/grid_view.h"

#include "core/compare/grid.h"
#include "core/forecast/models.h"
#include "core/project/load_study.h"
#include "core/report/compare/leaderboard.h"
#include "ui/pages/compare/ranked_sheet.h"

#include <QGridLayout>
#include <QLineEdit>

namespace wb {

GridView::GridView(Session& session)
    : PlanView(session, kGridStep,
               tr("Choose options and the values to try. The Train page's model is trained with every "
                  "combination and scored on the validation part; the test part is never read.")),
      model_(plainLabel({})), ranking_(new RankedSheet("grid-sheet")), use_(button({}, "use-grid-point")) {
    addAbove(model_);
    addAbove(axesEditor());
    // Qualified, because lupdate loses track of the class here.
    setControls({runButton(GridView::tr("Search")), use_});
    setBody(ranking_);
    ranking_->onChoice([this] { showState(); });
    connect(use_, &QPushButton::clicked, this, [this] {
        const Candidate point = offered().value();
        this->session().edit(GridView::tr("Use %1").arg(point.label.text()), recipeFor(point).value());
    });
    connect(&session, &Session::recipeChanged, this, &GridView::showAxes);
    showAxes();
}

QWidget* GridView::axesEditor() {
    constexpr int axes = 4;
    Choices choices = searchableOptions();
    choices.insert(choices.begin(), {QString(), Message::tr("Choose an option")});
    auto* editor = new QWidget;
    auto* layout = new QGridLayout(editor);
    layout->setContentsMargins({});
    for (int axis = 0; axis < axes; ++axis) {
        QComboBox* key = comboBox("grid-key-" + QString::number(axis + 1), choices);
        key->setMinimumContentsLength(12);
        key->setAccessibleName(tr("Option to search"));
        auto* values = new QLineEdit;
        values->setObjectName("grid-values-" + QString::number(axis + 1));
        values->setAccessibleName(tr("Values to try"));
        layout->addWidget(key, axis / 2, axis % 2 * 2);
        layout->addWidget(values, axis / 2, axis % 2 * 2 + 1);
        axes_.emplace_back(key, values);
        connect(key, &QComboBox::activated, this, [this, key, values] {
            values->setText(
                startingValues(key->currentData().toString(), forecastOptionsOf(session().recipe())));
            commitAxes();
        });
        connect(values, &QLineEdit::editingFinished, this, &GridView::commitAxes);
    }
    return editor;
}

void GridView::showAxes() {
    const Message& model = forecastModel(session().options<TrainOptions>().model).label;
    model_->setText(tr("Options to vary for the Train page's model, %1:").arg(model.text()));
    std::vector<GridAxis> axes = session().options<GridOptions>().axes();
    axes.resize(axes_.size());
    for (std::size_t at = 0; at < axes.size(); ++at) {
        const auto& [key, values] = axes_[at];
        key->setCurrentIndex(std::max(key->findData(axes[at].key), 0));
        values->setText(axes[at].values);
        values->setEnabled(key->currentIndex() > 0);
        values->setPlaceholderText(tr("Values, as in 24 | 48"));
    }
}

void GridView::commitAxes() {
    std::vector<GridAxis> axes;
    for (const auto& [key, values] : axes_) {
        if (key->currentIndex() > 0) {
            axes.push_back({key->currentData().toString(), values->text()});
        }
    }
    GridOptions options;
    options.setAxes(axes);
    session().setOptions(tr("Change the grid"), options);
}

void GridView::draw(const Comparison& comparison) {
    const Scoreboard& board = comparison.rounds.front();
    const LoadChoice load = loadIn(board);
    setVerdict(leaderOf(board, load), gridNoteOf(board, load));
    ranking_->setRanking(leaderboardSheet(board, load, Message::tr("Settings")),
                         candidatesOf(rank(board, load)));
}

std::optional<Candidate> GridView::offered() const {
    if (!isCurrent() || !hasRows()) {
        return std::nullopt;
    }
    const std::vector<Candidate> points = ranking_->toPlot();
    return points.empty() ? std::nullopt : std::optional(points.front());
}

void GridView::showState() {
    const std::optional<Candidate> point = offered();
    const std::optional<Recipe> wanted = point ? recipeFor(*point) : std::nullopt;
    const bool sent = wanted == session().recipe();
    use_->setEnabled(wanted && !sent);
    use_->setText(sent                         ? tr("On the Train page")
                  : ranking_->chosen().empty() ? tr("Send the winner to Train")
                                               : tr("Send to Train"));
}

} // namespace wb
