#include "memorygame/session/player_marks.h"

#include "memorygame/session/wording.h"

namespace memorygame {

QList<PlayerMark> marksOf(const QList<Player>& players, const QList<Person>& people, const Guests& guests) {
    QList<PlayerMark> marks;
    for (const Player& player : players) {
        const auto person = std::ranges::find(people, player.name, &Person::name);
        marks.append(
            {.emoji = guests.value(player.name, person == people.end() ? QString() : person->emoji),
             .robot = player.computer ? static_cast<int>(player.computer - computerLevels().data()) + 1 : 0});
    }
    return PlayerMark::completed(marks, Wording::playerNames(players));
}

} // namespace memorygame
