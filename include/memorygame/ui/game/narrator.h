#pragma once

#include "memorygame/ui/game/game_controller.h"
#include "memorygame/ui/game/result.h"

namespace memorygame {

class Session;

/// Puts what happens in a game into words for a screen reader. The news comes first, because any key
/// cuts speech off.
class Narrator : public QObject {
    Q_OBJECT

public:
    Narrator(const Session& session, QObject* parent);

    /// The open cards and the last move, with their places, and then the counters.
    void repeat();

signals:
    void said(const QString& text);

private:
    void sayBeginning();
    void sayPreview();
    void sayFlip(Position position);
    void sayJudgement();
    void sayEnd();
    void sayRefusal(Refusal reason);

    [[nodiscard]] Furniture furniture() const;
    [[nodiscard]] QStringList cardsAt(const std::vector<Position>& positions) const;
    [[nodiscard]] QString openCards() const;
    [[nodiscard]] QString verdict(const Move& move) const;
    [[nodiscard]] QString found() const;
    [[nodiscard]] QString turn() const;
    [[nodiscard]] QString goOn() const;
    [[nodiscard]] QStringList counters() const;
    [[nodiscard]] QStringList result() const;

    const Session& m_session;
    const GameController& m_controller;
    bool m_mentionedHelp = false;
};

} // namespace memorygame
