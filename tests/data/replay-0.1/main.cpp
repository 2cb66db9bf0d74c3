// Plays a scene saved in the window with its own button presses, and prints every frame.
#include <exception>
#include <iomanip>
#include <iostream>

#include <hillhop/hillhop.hpp>

int main(int argc, char* argv[]) {
    if (argc != 2) {
        std::cerr << "usage: replay SCENE\n";
        return 2;
    }
    try {
        auto game = hillhop::Simulation::load(argv[1]);
        std::cout << std::setprecision(17) << "frame,x,y\n";
        while (game.frame() < 300) {
            game.step(game.recordedHold());  // a game passes its own button here
            std::cout << game.frame() << ',' << *game.number("x") << ',' << *game.number("y")
                      << '\n';
            for (const auto& event : game.events())
                std::cerr << event.time << ' ' << event.kind << '\n';
        }
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
