#include <QComboBox>
#include <QPainter>

#include "theme/separation.h"
#include "window/theme/theme_dialogs.h"
#include "window/widgets/controls.h"
#include "window/widgets/drawn_widget.h"
#include "window/widgets/form_dialog.h"
#include "window/widgets/vision_effect.h"

namespace sw {

namespace {

constexpr int kLabelWidth = 96;
constexpr int kRowHeight = 46;

/// A row for each vision, in which a column is a color: before above, and after below.
struct BeforeAndAfter : DrawnWidget {
    void draw(Frame& frame) override {
        const double pitch = 1.0 * (width() - kLabelWidth) / static_cast<double>(before.size());
        for (int row = 0; const Vision vision : kVisions) {
            const QRectF band(0, kRowHeight * row++, width(), kRowHeight - 8);
            look::drawText(frame.painter, band, titleOf(vision), look::kMuted, look::font(12),
                           Qt::AlignVCenter);
            for (int index = 0; index < std::ssize(before); ++index) {
                const QRectF half(kLabelWidth + pitch * index, band.top(), pitch - 2, band.height() / 2);
                frame.painter.fillRect(half, look::colorOf(toRgb(simulate(before[index].color, vision))));
                frame.painter.fillRect(half.translated(0, half.height()),
                                       look::colorOf(toRgb(simulate(after[index].color, vision))));
                frame.offer(half.adjusted(0, 0, 0, half.height()),
                            QString::fromStdString(before[index].name + "\n" + hexOf(before[index].color) +
                                                   " → " + hexOf(after[index].color)));
            }
        }
        for (int index = 0; index < std::ssize(before); ++index) {
            const double shift = distance(toOklab(before[index].color), toOklab(after[index].color));
            if (shift > 0 && pitch > 24)
                look::drawText(frame.painter,
                               QRectF(kLabelWidth + pitch * index, height() - 18, pitch - 2, 16),
                               QString::number(shift, 'f', 3).mid(1), look::kText, look::font(10));
        }
        look::drawText(frame.painter, QRectF(0, height() - 18, kLabelWidth, 16), QObject::tr("Shift"),
                       look::kMuted, look::font(12), Qt::AlignVCenter);
    }

    std::vector<ThemeColor> before;
    std::vector<ThemeColor> after;
};

QString countsOf(const Theme& theme, const Meetings& meetings) {
    const Audit audit(theme, true, meetings);
    return QObject::tr("%1 and %2")
        .arg(look::counted(audit.count(Grade::Error), look::Unit::Error),
             look::counted(audit.count(Grade::Warning), look::Unit::Warning));
}

}  // namespace

void askToFix(QWidget& parent, ThemeContext& context) {
    const Theme theme = context.theme();
    const Meetings meetings = context.meetings();
    FormDialog dialog(parent, QObject::tr("Fix Weak Pairs"), QObject::tr("Apply"));
    auto* aim = dialog.addRow(QObject::tr("Clear"), new QComboBox);
    aim->addItems({QObject::tr("Errors"), QObject::tr("Errors and warnings")});
    aim->setCurrentIndex(context.audit().count(Grade::Error) == 0);
    auto* picture = new BeforeAndAfter;
    picture->setMinimumSize(700, static_cast<int>(kVisions.size()) * kRowHeight + 14);
    picture->before = picture->after = theme.colors;
    dialog.addNote(
        QObject::tr("In each row, the colors as they are lie above the proposal. Hues turn by 20° at most, "
                    "and locked colors stay."));
    dialog.addPart(picture);
    QLabel* remark = plainLabel();
    dialog.addPart(remark);
    JobSlot slot(Lane::Interactive);
    const auto search = [&] {
        dialog.setReady(false);
        remark->setText(QObject::tr("Searching…"));
        slot.start(
            [&, theme, meetings,
             grade = aim->currentIndex() == 0 ? Grade::Error : Grade::Warning](const Job& job) {
                const auto isOver = [&job] { return job.budget().stop.stop_requested(); };
                job.post([&, theme, meetings, fixed = separated(theme, grade, true, isOver, meetings)] {
                    picture->after = fixed.colors;
                    picture->refresh();
                    remark->setText(QObject::tr("From %1 to %2.")
                                        .arg(countsOf(theme, meetings), countsOf(fixed, meetings)));
                    dialog.setReady(true);
                });
            },
            [&](const QString& cause) { remark->setText(QObject::tr("No fix was found: %1.").arg(cause)); });
    };
    QObject::connect(aim, &QComboBox::activated, &dialog, search);
    search();
    if (dialog.exec() == QDialog::Accepted)
        context.levelContext().editTheme(QObject::tr("Fix weak pairs"),
                                         [&](Theme& changed) { changed.colors = picture->after; });
}

}  // namespace sw
