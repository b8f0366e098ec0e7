#pragma once

#include <QObject>
#include <QStringList>

#include <functional>
#include <optional>

namespace memorygame {

/// A notice with a button beside it.
struct Offer {
    QString notice;
    QString button;
    /// Tells a screen reader's user how to reach the button and what it does.
    QString hint;
    std::function<void()> take;
    /// Whether the Undo key also accepts the offer.
    bool isUndo = false;
};

/// Messages for the player, which are shown and spoken, and stay until the game they came in is over.
class Notices : public QObject {
    Q_OBJECT

public:
    void add(const QString& notice) {
        m_ofThisGame.removeAll(notice);
        m_ofThisGame.append(notice);
        emit added(notice);
    }

    void withdraw(const QString& notice) {
        if (m_ofThisGame.removeAll(notice) > 0)
            emit added({});
    }

    /// Holds notices back, to be told in the next game's introduction.
    void addToNextGame(const QStringList& notices) { m_forNextGame += notices; }
    /// Calls `deal`, and tells the notices with the game that it begins, or at once if it begins none. The
    /// offer replaces any earlier one.
    void addWith(const QStringList& notices, const std::optional<Offer>& offer,
                 const std::function<void()>& deal) {
        m_forNextGame += notices;
        m_nextOffer = offer ? offer : m_nextOffer;
        deal();
        if (m_isBetweenGames)
            return;
        for (const QString& notice : std::exchange(m_forNextGame, {}))
            add(notice);
        if (m_nextOffer) {
            m_offer = std::exchange(m_nextOffer, {});
            emit added(m_offer->notice + ' ' + m_offer->hint);
        }
    }
    void beginGame() {
        m_isBetweenGames = false;
        m_ofThisGame = std::exchange(m_forNextGame, {}) + m_ofThisGame;
        if (m_nextOffer)
            m_offer = std::exchange(m_nextOffer, {});
    }
    void endGame() {
        m_isBetweenGames = true;
        clear();
    }
    void clear() {
        m_ofThisGame.clear();
        m_offer.reset();
    }
    /// Reports a fault that outlasts games. The notice is spoken once, and shown until empty text clears it.
    void setLasting(const QString& notice) {
        m_lasting = notice.isEmpty() ? QStringList() : QStringList{notice};
        emit added(notice);
    }

    void takeOffer() {
        if (const std::optional<Offer> offer = std::exchange(m_offer, {})) {
            emit added({});
            offer->take();
        }
    }

    [[nodiscard]] const std::optional<Offer>& offer() const { return m_offer; }
    [[nodiscard]] QStringList ofThisGame() const {
        return m_offer ? QStringList{m_offer->notice} + m_ofThisGame : m_ofThisGame;
    }
    [[nodiscard]] QStringList all() const { return m_lasting + ofThisGame(); }

signals:
    /// The text is empty if a notice has gone and none has come.
    void added(const QString& notice);

private:
    QStringList m_ofThisGame;
    QStringList m_lasting;
    std::optional<Offer> m_offer;
    QStringList m_forNextGame;
    std::optional<Offer> m_nextOffer;
    bool m_isBetweenGames = true;
};

} // namespace memorygame
