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
    /// Says how to reach the button and what it does, for those who listen.
    QString hint;
    std::function<void()> take;
    /// Whether the Undo key takes it too.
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

    /// It takes the place of any other offer.
    void addOffer(const Offer& offer) {
        m_offer = offer;
        emit added(offer.notice + ' ' + offer.hint);
    }

    /// For a game that begins, and introduces them itself.
    void addQuietly(const QStringList& notices, const std::optional<Offer>& offer) {
        m_ofThisGame = notices + m_ofThisGame;
        m_offer = offer ? offer : m_offer;
    }

    void reset() {
        m_ofThisGame.clear();
        m_offer.reset();
    }

    /// For a fault that outlasts games. It is spoken once, and shown until empty text takes it away.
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
    /// Empty if one has only gone.
    void added(const QString& notice);

private:
    QStringList m_ofThisGame;
    QStringList m_lasting;
    std::optional<Offer> m_offer;
};

} // namespace memorygame
