#pragma once

#include "memorygame/play/furniture.h"
#include "memorygame/play/survey.h"

namespace memorygame {

class Host;

/// Puts what happens in a game into words for a screen reader. The news comes first, because any key
/// cuts speech off.
class Narrator : public QObject {
    Q_OBJECT

public:
    Narrator(Host& host, QObject* parent);

    /// How to leave the lock.
    [[nodiscard]] static QString wayOut();

    /// The open cards and the last move, with their places, and then the counters.
    void repeat();
    /// Says the answer, if there is a table to ask about.
    void answer(const std::function<QString(const Survey&)>& question);

signals:
    void said(const QString& text);

private:
    void listenToTable();
    void sayBeginning();
    void sayRound();
    void sayCard(const SeenCard& card);
    void sayJudgement(const SeenMove& move);
    void sayEnd();
    void sayRefusal(Refusal reason);

    // These need a table.
    [[nodiscard]] const GameTerms& terms() const;
    [[nodiscard]] const TableState& state() const;
    [[nodiscard]] Survey survey() const;
    [[nodiscard]] bool isBrief() const;
    [[nodiscard]] QString welcome();
    [[nodiscard]] QString preview() const;
    [[nodiscard]] QStringList lastNews() const;
    [[nodiscard]] QString halves() const;
    [[nodiscard]] QString toPlayAgain() const;
    [[nodiscard]] QString openCards() const;
    [[nodiscard]] QString verdict(const SeenMove& move) const;
    [[nodiscard]] QString found() const;
    [[nodiscard]] QString turn() const;
    [[nodiscard]] QString goOn() const;
    [[nodiscard]] QString undoOffer() const;
    [[nodiscard]] QStringList counters() const;
    [[nodiscard]] QStringList result(bool withFigures) const;

    Host& m_host;
    bool m_mentionedHelp = false;
    bool m_mentionedLock = false;
    QString m_person;
    /// Of the last board.
    int m_cards = 0;
};

} // namespace memorygame
