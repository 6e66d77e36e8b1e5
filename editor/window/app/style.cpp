#include "window/app/style.h"

#include <QApplication>
#include <QFile>
#include <QPainter>
#include <QPalette>
#include <QProxyStyle>
#include <QTranslator>

#include "support/paint/look.h"
#include "support/paint/typeface.h"

namespace sw {
namespace {

class StudioStyle : public QProxyStyle {
    Q_DECLARE_TR_FUNCTIONS(sw::StudioStyle)

public:
    StudioStyle() : QProxyStyle(tr("Fusion")) {}

    /// Fusion grays a disabled icon out, which leaves a light gray one as it is.
    QPixmap generatedIconPixmap(QIcon::Mode mode, const QPixmap& pixmap,
                                const QStyleOption* /*option*/) const override {
        if (mode != QIcon::Disabled) return pixmap;
        QPixmap faded = pixmap;
        QPainter painter(&faded);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(faded.rect(), look::kUndecided);
        return faded;
    }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override {
        if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_EtchDisabledText) return 0;
        if (hint == SH_Slider_AbsoluteSetButtons) return Qt::LeftButton;
        return QProxyStyle::styleHint(hint, option, widget, data);
    }
};

QPalette darkPalette() {
    QPalette palette(look::kRaised, look::kPanel);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, look::kText);
        palette.setColor(QPalette::Disabled, role, look::kUndecided);
    }
    palette.setColor(QPalette::Base, look::kCanvas);
    palette.setColor(QPalette::AlternateBase, look::kPanel);
    palette.setColor(QPalette::ToolTipBase, look::kRaised);
    palette.setColor(QPalette::PlaceholderText, look::kMuted);
    palette.setColor(QPalette::Mid, look::kOutline);
    palette.setColor(QPalette::Highlight, look::kAccent);
    palette.setColor(QPalette::HighlightedText, look::kCanvas);
    palette.setColor(QPalette::Link, look::kAccent);
    return palette;
}

}  // namespace

void prepareGraphics() {
    // Without it, floating the preview's dock would load its scene anew.
    QCoreApplication::setAttribute(Qt::AA_ShareOpenGLContexts);
}

void dressApplication() {
    QApplication::setApplicationName("Stackwright");
    QApplication::setApplicationVersion(STACKWRIGHT_VERSION);
    if (auto* words = new QTranslator(qApp);
        words->load(QLocale(), "stackwright", "_", QApplication::applicationDirPath() + "/translations"))
        QApplication::installTranslator(words);
    QApplication::setWindowIcon(look::icon("stackwright"));
    QApplication::setStyle(new StudioStyle);
    QApplication::setPalette(darkPalette());
    useOwnTypeface();
    // Widgets have fonts of their own kind, which only this call replaces.
    QApplication::setFont(QGuiApplication::font());
    QFile sheet(":/studio.qss");
    if (sheet.open(QFile::ReadOnly)) qApp->setStyleSheet(sheet.readAll());
}

}  // namespace sw
