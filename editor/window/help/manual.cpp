#include "window/help/manual.h"

#include <QGridLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

#include "support/files/text_file.h"
#include "support/paint/look.h"

namespace sw {
namespace {

QString textOfPage(const QString& file) {
    return QString::fromStdString(readTextFile(":/manual/" + file));
}

/// Qt's Markdown leaves paragraphs and tables cramped.
void space(QTextDocument& page) {
    for (QTextBlock block = page.begin(); block.isValid(); block = block.next()) {
        if (QTextCursor(block).currentTable() || block.blockFormat().hasProperty(QTextFormat::BlockCodeFence))
            continue;
        QTextBlockFormat format = block.blockFormat();
        format.setTopMargin(format.headingLevel() > 1 ? 24 : block.textList() ? 3 : 10);
        format.setBottomMargin(block.textList() ? 3 : 8);
        QTextCursor(block).setBlockFormat(format);
    }
    for (QTextFrame* frame : page.rootFrame()->childFrames()) {
        auto* table = qobject_cast<QTextTable*>(frame);
        if (!table) continue;
        QTextTableFormat format = table->format();
        format.setCellPadding(5);
        format.setBorderCollapse(true);
        format.setBorderBrush(look::kOutline);
        table->setFormat(format);
    }
}

}  // namespace

Manual& Manual::of(QWidget& window) {
    auto* manual = static_cast<Manual*>(window.findChild<QDialog*>("manual"));
    if (!manual) manual = new Manual(window);
    manual->show();
    manual->raise();
    manual->activateWindow();
    return *manual;
}

Manual::Manual(QWidget& window) : QDialog(&window), pages_(new QListWidget), text_(new QTextBrowser) {
    setObjectName("manual");
    setWindowTitle(tr("Stackwright Manual"));
    resize(1000, 680);
    pages_->setAccessibleName(tr("Pages"));
    pages_->setFixedWidth(220);
    pages_->setSpacing(3);
    pages_->setFrameShape(QFrame::NoFrame);
    pages_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    text_->setAccessibleName(tr("Page"));
    text_->setFrameShape(QFrame::NoFrame);
    text_->setOpenLinks(false);
    text_->document()->setDocumentMargin(18);
    auto* field = new QLineEdit;
    field->setAccessibleName(tr("Search the manual"));
    field->setPlaceholderText(tr("Search"));
    // The README's table gives the pages their order and their titles.
    static const QRegularExpression row(R"(\| \[([^\]]+)\]\(docs/([\w-]+\.md)\))");
    for (const QRegularExpressionMatch& page : row.globalMatch(textOfPage("README.md")))
        (new QListWidgetItem(page.captured(1), pages_))->setData(Qt::UserRole, page.captured(2));

    auto* grid = new QGridLayout(this);
    grid->addWidget(field, 0, 0);
    grid->addWidget(pages_, 1, 0);
    grid->addWidget(text_, 0, 1, 2, 1);
    grid->setColumnStretch(1, 1);
    connect(pages_, &QListWidget::currentItemChanged, this,
            [this](const QListWidgetItem* page) { showPage(page->data(Qt::UserRole).toString()); });
    connect(text_, &QTextBrowser::anchorClicked, this, &Manual::go);
    connect(field, &QLineEdit::returnPressed, this, [this, field] { search(field->text()); });
    pages_->setCurrentRow(0);
}

void Manual::showPage(const QString& file) {
    // Its pictures are of the window that stands beside it.
    static const QRegularExpression picture(R"(!\[[^\]]*\]\([^)]*\))");
    text_->setMarkdown(textOfPage("docs/" + file).remove(picture));
    space(*text_->document());
}

void Manual::go(const QUrl& link) {
    static const QRegularExpression punctuation(R"([^\w -])");
    for (int page = 0; page < pages_->count(); ++page) {
        if (pages_->item(page)->data(Qt::UserRole) == link.path()) pages_->setCurrentRow(page);
    }
    for (QTextBlock block = text_->document()->begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() == 0 ||
            block.text().toLower().remove(punctuation).replace(' ', '-') != link.fragment())
            continue;
        // From the end, so that the heading comes to stand at the top.
        text_->moveCursor(QTextCursor::End);
        text_->setTextCursor(QTextCursor(block));
    }
}

bool Manual::search(const QString& words) {
    for (int turned = 0; turned <= pages_->count(); ++turned) {
        if (text_->find(words.trimmed())) return true;
        pages_->setCurrentRow((pages_->currentRow() + 1) % pages_->count());
        text_->moveCursor(QTextCursor::Start);
    }
    return false;
}

}  // namespace sw
