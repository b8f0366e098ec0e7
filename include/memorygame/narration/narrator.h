#pragma once

#include "memorygame/narration/table_description.h"

namespace memorygame {

class Session;

/// Puts a game's events into words for a screen reader. News comes first, because any key cuts speech off.
class Narrator : public QObject {
    Q_OBJECT

public:
    Narrator(Session& session, QObject* parent);

    /// Says the open cards and the last move, with their places, and then the counters.
    void repeat();
    /// Says the answer, if there is a table to ask about.
    void answer(const std::function<QString(const TableDescription&)>& question);

signals:
    /// Another game has replaced the one that was introduced last, and is about to be.
    void gameReplaced();
    void said(const QString& text);

private:
    void introduceGame();
    void followLock();
    void followHint();
    void sayBeginning();
    void sayRound(int round);
    void sayCard(const SeenCard& card);
    void sayJudgement(const SeenMove& move);
    void sayEnd();
    void sayRefusal(Refusal reason);

    [[nodiscard]] const GameTerms& terms() const { return m_viewer.terms(); }
    [[nodiscard]] const SeatView& view() const { return m_viewer.view(); }
    [[nodiscard]] bool isLocked() const;
    [[nodiscard]] TableDescription description() const;
    [[nodiscard]] bool isBrief() const;
    [[nodiscard]] QString welcome();
    [[nodiscard]] QString preview() const;
    [[nodiscard]] QStringList lastNews() const;
    [[nodiscard]] QString toEndPreview() const;
    [[nodiscard]] QString halves() const;
    [[nodiscard]] QString toPlayAgain() const;
    [[nodiscard]] QString openCards() const;
    [[nodiscard]] QString verdict(const SeenMove& move) const;
    [[nodiscard]] QString found() const;
    [[nodiscard]] QString turn() const;
    [[nodiscard]] QString goOn() const;
    [[nodiscard]] QString undoOffer() const;
    [[nodiscard]] QStringList counters() const;
    [[nodiscard]] QStringList result() const;
    [[nodiscard]] QString hint() const;
    [[nodiscard]] QString wayOut() const;

    Session& m_session;
    const Viewer& m_viewer;
    const User& m_user;
    bool m_wasLocked;
    bool m_mentionedHelp = false;
    bool m_mentionedLock = false;
    QString m_person;
    QString m_saidHint;
    /// The size of the previous board, so that a round names its size only if that differs.
    int m_cards = 0;
};

} // namespace memorygame
