#include "memorygame/ui/decks/about_fields.h"

#include "memorygame/platform/languages.h"
#include "memorygame/ui/decks/draft.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QMap>

namespace memorygame {
namespace {

/// Offers the languages with a two-letter code, which are those that voices are made for.
void offerLanguages(QComboBox* box) {
    QMap<QString, QString> codes;
    for (int number = QLocale::C + 1; number <= QLocale::LastLanguage; ++number) {
        const auto language = static_cast<QLocale::Language>(number);
        if (const QString code = QLocale::languageToCode(language); code.size() == 2)
            codes.insert(languageName(language), code);
    }
    box->addItem(AboutFields::tr("Not set"), QString());
    for (const auto& [name, code] : codes.asKeyValueRange())
        box->addItem(name, code);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(8);
}

void showLanguage(QComboBox* box, const QString& code) {
    if (box->findData(code) < 0 && !code.isEmpty())
        box->addItem(languageName(QLocale::codeToLanguage(code)) + " (" + code.left(12) + ')', code);
    box->setCurrentIndex(std::max(0, box->findData(code)));
}

} // namespace

AboutFields::AboutFields(Draft& draft, QWidget* parent)
    : QWidget(parent), m_draft(draft), m_front(new QComboBox(this)), m_back(new QComboBox(this)),
      m_credits(new QLineEdit(this)) {
    for (const auto& [box, language] :
         {std::pair{m_front, &DeckAbout::frontLanguage}, {m_back, &DeckAbout::backLanguage}}) {
        offerLanguages(box);
        connect(box, &QComboBox::activated, this, [this, list = box, part = language] {
            m_draft.change(
                tr("choosing a language"),
                [&](Deck& deck) { deck.about.*part = list->currentData().toString(); }, list);
        });
    }
    m_credits->setMaxLength(DeckAbout::maxCreditsLength);
    connect(m_credits, &QLineEdit::textChanged, this, [this](const QString& credits) {
        m_draft.change(tr("typing"), [&](Deck& deck) { deck.about.credits = credits; }, m_credits);
    });
    auto* form = new QFormLayout(this);
    form->setContentsMargins(4, 4, 4, 4);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    form->addRow(tr("Front &language:"), m_front);
    form->addRow(tr("&Back language:"), m_back);
    form->addRow(tr("Cr&edits:"), m_credits);
    connect(&draft, &Draft::spliced, this, &AboutFields::refresh);
    refresh();
}

void AboutFields::refresh() {
    const DeckAbout& about = m_draft.deck().about;
    showLanguage(m_front, about.frontLanguage);
    showLanguage(m_back, about.backLanguage);
    if (m_credits->text() != about.credits) {
        const QSignalBlocker notTyped(m_credits);
        m_credits->setText(about.credits);
        m_credits->setCursorPosition(0);
    }
}

} // namespace memorygame
