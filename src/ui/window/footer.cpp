#include "memorygame/ui/window/footer.h"

#include "memorygame/paint/fitted_text.h"
#include "memorygame/play/wording.h"
#include "memorygame/ui/widgets/key_button.h"
#include "memorygame/ui/widgets/labels.h"

#include <QBoxLayout>

namespace memorygame {
namespace {

constexpr int mostFigures = 4;

template <typename Layout>
Layout* tightLayout(QWidget* parent) {
    auto* layout = new Layout(parent);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    return layout;
}

/// At the smallest size, with every character as wide as a Chinese one.
int captionHeight(qsizetype length, int width) {
    constexpr int size = FittedText::smallestReadable;
    const auto lines = length * size / std::max(width, 1) + 2;
    return length == 0 ? 0 : static_cast<int>(lines) * size * 3 / 2;
}

} // namespace

Footer::Footer(QWidget* parent)
    : QWidget(parent), m_messageRow(new QWidget(this)),
      m_message(new FittedLabel(1.1, QFont::Normal, m_messageRow)),
      m_undo(new KeyButton(tr("Undo"), m_messageRow)), m_headRow(new QWidget(this)),
      m_headline(new FittedLabel(1.4, QFont::Bold, m_headRow)),
      m_playAgain(new KeyButton(tr("Play again"), m_headRow)),
      m_review(new KeyButton(tr("Review"), m_headRow)), m_sentence(new FittedLabel(1, QFont::Normal, this)),
      m_figureRow(new QWidget(this)), m_explanation(new FittedLabel(0.85, QFont::Normal, this)),
      m_credit(plainLabel(tr("Powered by GIPHY"), this)) {
    m_playAgain->setDefault(true);
    m_explanation->setForegroundRole(QPalette::PlaceholderText);
    m_credit->setAlignment(Qt::AlignRight);
    m_undo->setAccessibleDescription(tr("Brings back your last game."));
    m_undo->hide();

    auto* message = tightLayout<QHBoxLayout>(m_messageRow);
    message->addWidget(m_message, 1);
    message->addWidget(m_undo);
    auto* head = tightLayout<QHBoxLayout>(m_headRow);
    head->addWidget(m_headline, 1);
    head->addWidget(m_playAgain);
    head->addWidget(m_review);
    auto* figures = tightLayout<QHBoxLayout>(m_figureRow);
    for (int count = 0; count < mostFigures; ++count) {
        m_figures.append(new FittedLabel(1, QFont::Bold, m_figureRow));
        figures->addWidget(m_figures.last());
    }
    auto* column = tightLayout<QVBoxLayout>(this);
    column->addWidget(m_messageRow, 1);
    column->addWidget(m_headRow, 8);
    column->addWidget(m_sentence, 4);
    column->addWidget(m_figureRow, 4);
    column->addWidget(m_explanation, 4);
    column->addWidget(m_credit);
}

void Footer::reserveRoom(const Furniture& furniture, qsizetype captionLength, bool creditsGiphy) {
    const qreal calmLines = furniture.playAgain ? 4.8 : 2.8;
    const qreal lines = furniture.verdict && !furniture.together ? 6.6 : calmLines;
    const int line = fontInfo().pixelSize();
    m_credit->setVisible(creditsGiphy);
    setFixedHeight(std::max(qRound(lines * line), captionHeight(captionLength, width())) +
                   (creditsGiphy ? m_credit->sizeHint().height() : 0));
}

void Footer::showMessage(const QString& message, bool offersUndo) {
    m_message->setText(message);
    m_undo->setVisible(offersUndo);
    m_messageRow->show();
    for (QWidget* part : {m_headRow, m_figureRow})
        part->hide();
    for (QLabel* label : m_figures + QList{m_headline, m_sentence, m_explanation})
        showText(label, {});
}

void Footer::showResult(const Result& result, const Furniture& furniture, const QString& notice) {
    m_message->clear();
    m_messageRow->hide();
    showText(m_headline, result.headline);
    showText(m_sentence, Wording::sentences({result.rank, result.sentence}));
    for (int index = 0; index < mostFigures; ++index)
        showText(m_figures[index], result.figures.value(index));
    m_figureRow->setVisible(!result.figures.isEmpty());
    showText(m_explanation, notice.isEmpty() ? result.explanation : notice);

    // With no result to share the room with, Play again takes all of it.
    QFont large;
    if (!furniture.verdict)
        large.setPixelSize(fontInfo().pixelSize() * 7 / 4);
    m_playAgain->setFont(large);
    m_playAgain->setVisible(furniture.playAgain);
    m_review->setVisible(furniture.verdict && !furniture.together);
    // Centred over the lines below it, where the buttons leave room for that.
    const int buttons = (furniture.playAgain ? m_playAgain->sizeHint().width() : 0) +
                        (m_review->isHidden() ? 0 : m_review->sizeHint().width());
    const int needed = m_headline->fontMetrics().horizontalAdvance(result.headline) * 8 / 5;
    m_headline->setContentsMargins(std::clamp(width() - buttons - needed, 0, buttons), 0, 0, 0);
    m_headRow->show();
}

} // namespace memorygame
