// Prints how each computer level does against the one below, and how long par takes for the largest board.

#include "engine/play.h"
#include "memorygame/engine/expected_moves.h"

#include <iostream>

using namespace memorygame;

namespace {

void printMatch(const ComputerLevel& player, const ComputerLevel& opponent) {
    const MatchResult result = playMatch(player, opponent, 10'000);
    std::cout << "| " << player.key << " | " << opponent.key << " | " << result.wins << " | " << result.losses
              << " | " << result.ties << " | " << 100 * result.shareOfDecided() << "% | " << result.meanLead
              << " |\n";
}

} // namespace

int main() {
    std::cout.precision(3);
    std::cout << "| Level | Against | Won | Lost | Tied | Share of decided games | Mean lead in pairs |\n";
    const ComputerLevel* below = &noMemory;
    for (const ComputerLevel& level : computerLevels()) {
        printMatch(level, *below);
        below = &level;
    }
    printMatch(*below, greedyMemory);

    const auto start = std::chrono::steady_clock::now();
    const double par = ExpectedMoves(50).moves(50, 0);
    const std::chrono::duration<double, std::milli> taken = std::chrono::steady_clock::now() - start;
    std::cout << "Par for 50 pairs is " << par << ", computed in " << taken.count() << " ms\n";
}
