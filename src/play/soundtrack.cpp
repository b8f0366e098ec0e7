#include "memorygame/play/soundtrack.h"

#include "memorygame/decks/languages.h"
#include "memorygame/engine/deal.h"
#include "memorygame/play/host.h"
#include "memorygame/play/result.h"
#include "memorygame/play/speakers.h"
#include "memorygame/play/wording.h"

#include <QGuiApplication>

namespace memorygame {

Soundtrack::Soundtrack(Host& host, QObject* parent) : QObject(parent), m_host(host) {
    connect(&host, &Host::tableChanged, this, &Soundtrack::listenToTable);
    connect(&host, &Host::finished, this, &Soundtrack::playEnd);
    connect(&host, &Host::settingsChanged, this, &Soundtrack::followSettings);
}

void Soundtrack::playThrough(Speakers& speakers) {
    connect(this, &Soundtrack::played, &speakers, [&speakers](const Sound& sound, double volume) {
        speakers.setVolume(volume);
        speakers.play(sound);
    });
    connect(this, &Soundtrack::overlaid, &speakers, [&speakers](const Cue& cue, double volume) {
        speakers.setVolume(volume);
        speakers.overlay(cue);
    });
    connect(this, &Soundtrack::stopped, &speakers, &Speakers::stop);
    connect(this, &Soundtrack::soundsNeeded, &speakers, &Speakers::prepare);
    connect(this, &Soundtrack::voiceNeeded, &speakers, &Speakers::prepareVoice);
    connect(&speakers, &Speakers::ended, this, &Soundtrack::next);
    connect(&speakers, &Speakers::failed, this, &Soundtrack::explain);
    connect(&speakers, &Speakers::foundTooLong, this,
            [this] { notify(tr("A card's sound is longer than 30 seconds, and stops there.")); });
}

void Soundtrack::listenToTable() {
    hush();
    const Table* table = m_host.table();
    if (!table)
        return;
    m_awake = m_awake || std::exchange(m_hadTable, true);
    connect(table, &Table::flipped, this, [this](const SeenCard& card, bool byComputer) {
        m_awake = m_awake || !byComputer;
        playCard(card, true);
    });
    connect(table, &Table::replayed, this, [this](const SeenCard& card) {
        m_awake = true;
        playCard(card, false);
    });
    connect(table, &Table::previewStarted, this, [this] { m_awake = true; });
    connect(table, &Table::refused, this, [this] { m_awake = true; });
    connect(table, &Table::judged, this, &Soundtrack::playJudgement);
    connect(table, &Table::halted, this, &Soundtrack::hush);
    connect(table, &Table::pauseToggled, this, [this](bool paused) { m_awake = m_awake || !paused; });
    connect(table, &Table::listenedEnough, this, [this] {
        while (std::ranges::any_of(m_queue, &Item::isCard))
            next();
    });
    followSettings();
    // Or a computer would turn cards in silence that a person can only know by ear.
    const QList<Player>& players = table->terms().players;
    if (!m_awake && !m_host.settings().muted &&
        std::ranges::any_of(table->terms().sides, &Side::isOnlySound) && !players.isEmpty() &&
        (players[table->state().turn].computer || table->state().phase == Phase::Comparing))
        m_host.table()->togglePause();
}

void Soundtrack::followSettings() {
    if (m_host.settings().muted) {
        hush();
        return;
    }
    QList<MediaKey> keys;
    for (const Side& side : m_host.table() ? m_host.table()->terms().sides : QList<Side>())
        keys.append(side.sound);
    keys.removeAll(MediaKey());
    keys.removeDuplicates();
    emit soundsNeeded(keys);
    if (m_host.settings().sayCards)
        emit voiceNeeded();
}

void Soundtrack::step(Position position, bool isEdge) {
    m_awake = true;
    if (isOn() && (isEdge || m_host.settings().soundPlaces))
        emit overlaid(isEdge ? Cue{Cue::Kind::Edge, 0, placed(Cue::Kind::Edge, position).balance}
                             : placed(Cue::Kind::Step, position),
                      Settings::shareOf(m_host.settings().volume));
}

void Soundtrack::say(const QString& words) {
    m_awake = true;
    m_queue.clear();
    append({{.sound = {.words = words, .language = QString(gameLanguage().code)}}});
}

void Soundtrack::demonstrate(int volume) {
    m_queue = {{.sound = {.cue = Cue{Cue::Kind::Match}}}};
    emit played(m_queue.first().sound, Settings::shareOf(volume));
}

void Soundtrack::toggle() {
    m_awake = true;
    m_host.profile().changeSettings([](Settings& settings) { settings.muted = !settings.muted; });
    if (isOn())
        demonstrate(m_host.settings().volume);
}

void Soundtrack::hush() {
    m_queue.clear();
    emit stopped();
    if (m_host.table())
        m_host.table()->setSounding(false);
}

/// A flip cuts off what was still to come of the last move: a quick player is never held up.
void Soundtrack::playCard(const SeenCard& card, bool isFlip) {
    const GameTerms& terms = m_host.table()->terms();
    const bool isBack = m_host.table()->state().cards[card.position].isBack;
    QList<Item> items;
    if (card.side.sound.isEmpty())
        items = spoken(card.side.name, isBack ? terms.backLanguage : terms.frontLanguage);
    else
        items.append({.sound = {.key = card.side.sound}});
    for (Item& item : items)
        item.isCard = true;
    // A card's own sound says well enough that it has turned.
    if (isFlip && (card.side.sound.isEmpty() || m_host.settings().soundPlaces))
        items.prepend(cue(placed(Cue::Kind::Flip, card.position)));
    QList<Item> toCome = std::exchange(m_queue, {}).mid(1);
    toCome.removeIf([isFlip](const Item& item) { return isFlip || item.isCard; });
    append(items + toCome);
    m_host.table()->setSounding(std::ranges::any_of(m_queue, &Item::isCard));
}

void Soundtrack::playJudgement(const SeenMove& move) {
    QList<Item> items{cue({move.matched ? Cue::Kind::Match : Cue::Kind::Miss})};
    items << spoken(move.matched ? tr("A match!") : tr("No match."));
    if (const Table& table = *m_host.table(); !move.matched && m_host.furniture().together)
        items << cue({Cue::Kind::Turn}) << spoken(Wording::turn(table.terms().players, table.state().turn));
    append(items);
}

void Soundtrack::playEnd() {
    const QString words = m_host.furniture().verdict ? m_host.result().headline : tr("All found.");
    append(QList{cue({Cue::Kind::Win})} + spoken(words));
}

void Soundtrack::append(const QList<Item>& items) {
    if (!isOn() || items.isEmpty())
        return;
    const bool wasIdle = m_queue.isEmpty();
    m_queue += items;
    if (wasIdle)
        emit played(m_queue.first().sound, Settings::shareOf(m_host.settings().volume));
}

void Soundtrack::next() {
    if (m_queue.isEmpty())
        return;
    m_queue.removeFirst();
    if (!m_queue.isEmpty())
        emit played(m_queue.first().sound, Settings::shareOf(m_host.settings().volume));
    if (m_host.table() && std::ranges::none_of(m_queue, &Item::isCard))
        m_host.table()->setSounding(false);
}

void Soundtrack::explain(const Sound& sound, const QString& problem) {
    if (!sound.words.isEmpty()) {
        if (!m_explainedVoices.contains(problem))
            notify(problem);
        m_explainedVoices.insert(problem);
        return;
    }
    if (m_host.table() && m_host.table()->giveUpSound(sound.key))
        notify(Wording::sentences({problem, tr("A card that cannot be heard shows its name.")}));
    else if (!m_queue.isEmpty() && m_queue.first().isAskedFor && m_queue.first().sound.cue)
        m_host.notices().add(problem);
}

void Soundtrack::notify(const QString& notice) {
    if (!m_host.notices().ofThisGame().contains(notice))
        m_host.notices().add(notice);
}

QList<Soundtrack::Item> Soundtrack::spoken(const QString& words, const QString& language) const {
    if (!m_host.settings().sayCards)
        return {};
    return {{.sound = {.words = words,
                       .language = language.isEmpty() ? QString(gameLanguage().code) : language}}};
}

Cue Soundtrack::placed(Cue::Kind kind, Position position) const {
    if (!m_host.settings().soundPlaces || !m_host.table())
        return {kind};
    const int cards = m_host.table()->terms().board.cards();
    const int columns = columnsFor(cards);
    const int fromLeft =
        QGuiApplication::isRightToLeft() ? columns - 1 - position % columns : position % columns;
    return Cue{kind}.placedAt(position / columns, (cards + columns - 1) / columns, fromLeft, columns);
}

bool Soundtrack::isOn() const {
    return m_awake && !m_host.settings().muted;
}

} // namespace memorygame
