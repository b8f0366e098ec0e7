#pragma once

#include <QtPlugin>

#include <functional>
#include <memory>

namespace memorygame {

/// The system's speech. It belongs to the thread that made it, which must have an event loop.
class Voice {
public:
    virtual ~Voice() = default;

    [[nodiscard]] virtual bool hasAnyLanguage() const = 0;
    /// `language` is a code such as "de" or "pt-BR", and `volume` runs from 0 to 1. It cuts off what it was
    /// saying, whose `ended` is then never called. False if there is no voice for the language.
    [[nodiscard]] virtual bool say(const QString& text, const QString& language, double volume,
                                   std::function<void(bool wasSaid)> ended) = 0;
    virtual void stop() = 0;
};

/// What the `speech` plugin offers.
class Speech {
public:
    virtual ~Speech() = default;

    /// Blocks for seconds.
    [[nodiscard]] virtual std::unique_ptr<Voice> makeVoice() const = 0;
};

} // namespace memorygame

Q_DECLARE_INTERFACE(memorygame::Speech, "games.memory_game.Speech/1")
