#include "core/samples/campus.h"
#include "tests/ui/workbench.h"
#include "ui/plots/chart_view.h"
#include "ui/plots/colours.h"
#include "ui/shell/tab_order.h"
#include "ui/shell/theme.h"

#include <QtWidgets>

#include <ranges>

using namespace wb;

namespace {

using Vision = std::array<QVector3D, 3>;

QVector3D linearLight(const QColor& colour) {
    const auto linear = [](float value) {
        return value <= 0.04045F ? value / 12.92F : std::pow((value + 0.055F) / 1.055F, 2.4F);
    };
    return {linear(colour.redF()), linear(colour.greenF()), linear(colour.blueF())};
}

/// WCAG's ratio.
float contrastOf(const QColor& one, const QColor& other) {
    const auto luminance = [](const QColor& colour) {
        return QVector3D::dotProduct(linearLight(colour), {0.2126F, 0.7152F, 0.0722F}) + 0.05F;
    };
    return std::max(luminance(one) / luminance(other), luminance(other) / luminance(one));
}

QVector3D cielabAsSeen(const QColor& colour, const Vision& vision) {
    QVector3D seen;
    for (int channel = 0; channel < 3; ++channel) {
        seen[channel] = std::clamp(QVector3D::dotProduct(vision[channel], linearLight(colour)), 0.0F, 1.0F);
    }
    const auto response = [&](QVector3D weights) {
        const float share = QVector3D::dotProduct(seen, weights) / (weights.x() + weights.y() + weights.z());
        return share > 0.008856F ? std::cbrt(share) : 7.787F * share + 16.0F / 116;
    };
    const float x = response({0.4124F, 0.3576F, 0.1805F});
    const float y = response({0.2126F, 0.7152F, 0.0722F});
    const float z = response({0.0193F, 0.1192F, 0.9505F});
    return {116 * y - 16, 500 * (x - y), 200 * (y - z)};
}

/// Of the colours that share a plot, in normal vision, protanopia and deuteranopia (Machado et al., 2009).
float leastColourDistance() {
    const std::array<Vision, 3> visions{
        {{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}},
         {{{0.1523F, 1.0526F, -0.2049F}, {0.1145F, 0.7863F, 0.0992F}, {-0.0039F, -0.0481F, 1.0520F}}},
         {{{0.3673F, 0.8606F, -0.2280F}, {0.2801F, 0.6725F, 0.0474F}, {-0.0118F, 0.0429F, 0.9689F}}}}};
    QList<QColor> colours{colourOf(Tone::ink()), colourOf(Tone::faint())};
    float least = 100;
    for (Index position = 0; position < 9; ++position) {
        const QColor added = colourOf(Tone::palette(position));
        for (const auto& [earlier, vision] : std::views::cartesian_product(colours, visions)) {
            least =
                std::min(least, cielabAsSeen(added, vision).distanceToPoint(cielabAsSeen(earlier, vision)));
        }
        colours << added;
    }
    return least;
}

Index pixelsOf(const QImage& image, const QColor& colour) {
    const QImage plain = image.convertToFormat(QImage::Format_RGB32);
    const std::span pixels(reinterpret_cast<const QRgb*>(plain.constBits()), plain.sizeInBytes() / 4);
    return std::ranges::count(pixels, colour.rgb());
}

} // namespace

class LookTest : public QObject {
    Q_OBJECT

    static void trigger(test::Workbench& bench, const QString& action) {
        bench.window().findChild<QAction*>(action)->trigger();
        bench.settle();
    }

    static void press(test::Workbench& bench, const QKeySequence& keys) {
        QTest::keySequence(bench.window().windowHandle(), keys);
        bench.settle();
    }

private Q_SLOTS:
    void cleanup() {
        QSettings().remove("view");
        if (appearance() != Appearance()) {
            applyTheme();
        }
    }

    void coloursStayApartAndTextIsLegible() {
        using enum Colour;
        const LightColours restored;
        for (const bool dark : {false, true}) {
            exchangeAppearance({dark});
            QCOMPARE_GT(leastColourDistance(), 18);
            for (const Colour text : {Text, Muted, Accent, Alert}) {
                for (const Colour behind : {Window, Card, Stripe, Selection, AlertFill, WarningFill}) {
                    QCOMPARE_GT(contrastOf(colourOf(text), colourOf(behind)), 4.5);
                }
            }
            for (const auto& [text, behind] : {std::pair{OnPrimary, Primary},
                                               {OnPrimary, PrimaryHover},
                                               {SidebarText, Sidebar},
                                               {SidebarMuted, Sidebar},
                                               {Sidebar, Running},
                                               {Sidebar, Done},
                                               {Sidebar, Stale},
                                               {Sidebar, Failed}}) {
                QCOMPARE_GT(contrastOf(colourOf(text), colourOf(behind)), 4.5);
            }
        }
    }

    void theStyleSheetNamesOnlyKnownColours() {
        const QString sheet = QString::fromUtf8(readFile(":/style.qss").bytes);
        QVERIFY(!sheet.contains(QRegularExpression(R"(#[0-9a-f]{6}\b)")));
        for (const QRegularExpressionMatch& match : QRegularExpression("@([a-z-]+)").globalMatch(sheet)) {
            QVERIFY2(colourNamed(match.capturedView(1)).isValid(), qPrintable(match.captured()));
        }
        QVERIFY(!QApplication::windowIcon().pixmap(32).isNull());
    }

    void switchingIsLiveAndRemembered() {
        test::Workbench bench;
        bench.openSource(simulatedCampus(20));
        bench.goTo("Train");
        auto& chart = bench.find<ChartView>("split-chart");
        const Interval whole = chart.visibleRange();
        const Interval zoomed{whole.low, (whole.low + whole.high) / 2};
        chart.zoomTo(zoomed);
        const auto lineArea = [&] { return pixelsOf(chart.grab().toImage(), colourOf(Tone::palette(0))); };
        const auto textSize = [&] { return bench.find<QPushButton>("run").font().pointSizeF(); };

        trigger(bench, "theme-dark");
        const QImage drawn = chart.grab().toImage();
        QCOMPARE_LT(colourOf(Colour::Card).lightness(), 60);
        QCOMPARE_GT(pixelsOf(drawn, colourOf(Colour::Card)), drawn.width() * drawn.height() / 2);
        QCOMPARE(bench.page().palette().color(QPalette::Window), colourOf(Colour::Window));
        const Index thin = lineArea();
        const double small = textSize();

        trigger(bench, "presentation-mode");
        QCOMPARE(textSize(), 1.25 * small);
        QCOMPARE_GT(lineArea(), 3 * thin / 2);
        QCOMPARE(chart.visibleRange(), zoomed);
        QVERIFY(ViewChoices::saved().theme == Theme::Dark && ViewChoices::saved().presenting);
        {
            const LightColours onPaper;
            QCOMPARE(colourOf(Colour::Card), QColor(Qt::white));
            QCOMPARE(scaled(100), 100);
        }
        QCOMPARE(scaled(100), 125);
        trigger(bench, "full-screen");
        QVERIFY(bench.window().isFullScreen());

        trigger(bench, "presentation-mode");
        for (const QWidget* widget : bench.window().findChildren<QWidget*>()) {
            QVERIFY2(widget->font().pointSizeF() <= small || widget->property("look").isValid(),
                     widget->metaObject()->className());
        }
    }

    void aLoadKeepsItsColour() {
        test::Workbench bench;
        bench.openSource(simulatedCampus(20));
        bench.goTo("Train");
        bench.choose("model", "ridge");
        bench.click("run");
        bench.settle(true);
        const QStringList loads{"Electricity", "Heating", "Cooling"};
        for (const char* page : {"Clean", "Explore", "Train", "Results"}) {
            bench.goTo(page);
            int compared = 0;
            for (const ChartView* view : bench.page().findChildren<ChartView*>()) {
                for (const Panel& panel : view->chart().panels) {
                    const Index load =
                        loads.indexOf(panel.title.text().section(QRegularExpression("[ ,]"), 0, 0));
                    for (const Trace& trace : panel.traces) {
                        if (load >= 0 && trace.tone.kind == Tone::Kind::Palette) {
                            QCOMPARE(trace.tone.index, load);
                            ++compared;
                        }
                    }
                }
            }
            QVERIFY2(compared >= 3, page);
        }
    }

    void theKeyboardReachesEverything() {
        test::Workbench bench;
        bench.openSource(simulatedCampus(20));
        bench.window().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&bench.window()));
        bench.goTo("Results");
        press(bench, Qt::CTRL | Qt::Key_PageUp);
        QCOMPARE(bench.page().objectName(), "train-page");

        press(bench, Qt::Key_F6);
        QStringList reached;
        for (qsizetype left = tabStops(bench.window()).size(); left > 0; --left) {
            press(bench, Qt::Key_Tab);
            reached << QApplication::focusWidget()->objectName();
        }
        const QStringList landmarks{"step-ahead", "model", "seed", "split-chart", "run", "next", "steps"};
        reached.removeIf([&](const QString& name) { return !landmarks.contains(name); });
        QCOMPARE(reached, landmarks);

        auto& chart = bench.find<ChartView>("split-chart");
        const Interval whole = chart.visibleRange();
        chart.setFocus();
        press(bench, Qt::Key_Plus);
        press(bench, Qt::Key_Right);
        QCOMPARE_GT(chart.visibleRange().low - whole.low, whole.high - chart.visibleRange().high);
        press(bench, Qt::Key_Home);
        QCOMPARE(chart.visibleRange(), whole);

        bench.choose("model", "ridge");
        press(bench, Qt::CTRL | Qt::Key_R);
        bench.settle(true);
        QCOMPARE(bench.session().state(kTrainStep), StepState::Done);
        press(bench, Qt::CTRL | Qt::Key_PageDown);
        QCOMPARE(bench.page().objectName(), "results-page");
    }
};

WB_TEST(LookTest)
#include "look_test.moc"
