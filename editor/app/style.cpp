#include "app/style.h"

#include <QApplication>
#include <QFile>
#include <QPalette>

#include "paint/look.h"

namespace sw {
namespace {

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
    QApplication::setWindowIcon(look::icon("stackwright"));
    QApplication::setStyle("Fusion");
    QApplication::setPalette(darkPalette());
    QFont font("Inter");
    font.setPixelSize(13);
    QApplication::setFont(font);
    QFile sheet(":/studio.qss");
    if (sheet.open(QFile::ReadOnly)) qApp->setStyleSheet(sheet.readAll());
}

}  // namespace sw
