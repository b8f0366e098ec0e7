#include "memorygame/ui/window/help_dialog.h"

#include "memorygame/ui/common/silently.h"
#include "memorygame/ui/common/sizes.h"

#include <QGuiApplication>
#include <QLabel>
#include <QTextEdit>
#include <QVBoxLayout>

namespace memorygame {

HelpDialog::HelpDialog(const QList<std::pair<QString, QString>>& keys, QWidget* parent)
    : Dialog(tr("How to play"), parent) {
    addText(
        tr("Turn two cards. If they match, they stay up; if not, they turn back. Find every pair in as few "
           "moves as you can."))
        ->setFont(pixelFont(fontInfo().pixelSize() * 1.15, QFont::Bold));
    auto* text = new QTextEdit(this); // a QTextBrowser is only a label to a screen reader
    text->setReadOnly(true);
    text->setAccessibleName(tr("More, and the keys"));
    // With a caret, a screen reader can go through it line by line.
    text->setTextInteractionFlags(Qt::TextSelectableByKeyboard | Qt::TextSelectableByMouse);
    text->setTabChangesFocus(true);
    text->document()->setDocumentMargin(14);
    const QString about = tr("Memory Game %1 is free software under the MIT licence, built with Qt.")
                              .arg(QCoreApplication::applicationVersion());
    silently([&] { text->setHtml(rules() + keyList(keys) + "<p>" + about + "</p>"); });
    text->setAccessibleDescription(tr("The Down key reads on."));
    content()->addWidget(text);
    addClose();
    resizeWithinScreen({580, 700});
}

QString HelpDialog::rules() {
    return tr(
        "<p>Choose a game, above the board, has other cards, sizes, modes and players. To play with your own "
        "cards, drop pictures, a word list or a spreadsheet on the window.</p>"
        "<p><b>Ways to play</b>, in the Settings menu, suits the game to a screen reader, low vision, a "
        "shaky hand, switches or an eye tracker.</p>"
        "<p><b>Practice</b> is played face up, and brings back the words that you miss until you know "
        "them.</p>"
        "<p>At the end, the <b>stars</b> tell how little you forgot. <b>Par</b> is the number of moves that "
        "a perfect memory needs on average. "
        "<b>Slips</b> are the moves that your choices added, and <b>luck</b> is the moves that the cards "
        "saved you.</p>");
}

QString HelpDialog::keyList(const QList<std::pair<QString, QString>>& keys) {
    const QString direction = QGuiApplication::isRightToLeft() ? "rtl" : "ltr"; // not that of a key's name
    QString html = "<h3>" + tr("Keys") + "</h3>";
    for (const auto& [key, meaning] : keys)
        html += QString("<p dir='%1' style='margin: 3px 0'><b>%2:</b> %3</p>").arg(direction, key, meaning);
    return html;
}

} // namespace memorygame
