#include "memorygame/narration/trend.h"

#include "memorygame/platform/text.h"

#include <algorithm>

namespace memorygame {

std::optional<Trend> Trend::of(const QList<Score>& games) {
    if (games.size() < fewestGames)
        return std::nullopt;
    const auto count = static_cast<double>(games.size());
    const double middle = (count - 1) / 2;
    double mean = 0;
    double moment = 0;
    double spread = 0;
    for (qsizetype index = 0; index < games.size(); ++index) {
        const double offset = static_cast<double>(index) - middle;
        mean += games[index].slipsPerGroup() / count;
        moment += offset * games[index].slipsPerGroup();
        spread += offset * offset;
    }
    const double rise = moment / spread * middle;
    return Trend{std::max(0.0, mean - rise), std::max(0.0, mean + rise)};
}

QString progressSentence(const QList<Score>& games) {
    const std::optional<Trend> trend = Trend::of(games);
    if (!trend) {
        return Text::tr("Finish %n more game(s) like this to see whether you are getting better.", nullptr,
                        static_cast<int>(Trend::fewestGames - games.size()));
    }
    // Games differ by this much from one to the next, whatever the player does.
    const double notable = std::max(0.1, std::max(trend->first, trend->last) / 5);
    if (trend->first - trend->last > notable)
        return Text::tr("You are getting better: you forget fewer cards than you did at first.");
    if (trend->last - trend->first > notable)
        return Text::tr("Not lately: you have been forgetting more cards than you did at first.");
    return trend->last < notable
               ? Text::tr("You are as good as ever: you hardly forget a card.")
               : Text::tr("You are holding steady: you remember about as much as you did at first.");
}

} // namespace memorygame
