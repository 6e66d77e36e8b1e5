// What the WebAssembly module exports. The page's side of it is `Exports` in core/web/page/game.ts.
#include <memory>

#include "level/tester_keys.h"
#include "web/playable.h"
#include "web/transcript.h"

#ifdef __wasm__
#define SW_EXPORT(name) extern "C" __attribute__((export_name(#name)))
#else
#define SW_EXPORT(name) extern "C"
#endif

namespace {

using namespace sw;
using namespace sw::web;

/// Text from the page, and bytes for it. Those hold until the next call.
struct Exchange {
    std::string input;
    std::string text;
    std::array<float, 32> matrices{};
    std::size_t size = 0;
    std::optional<Tester> results;
    std::unique_ptr<Playable> game;
};

Exchange& exchange() {
    static Exchange only;
    return only;
}

Playable& game() {
    return *exchange().game;
}

template <class Element>
const void* handOut(std::span<const Element> elements) {
    exchange().size = elements.size_bytes();
    return elements.data();
}

const void* handOut(std::string text) {
    return handOut<char>(exchange().text = std::move(text));
}

}  // namespace

SW_EXPORT(reserveInput) char* reserveInput(std::size_t size) {
    exchange().input.resize(size);
    return exchange().input.data();
}

SW_EXPORT(outputSize) std::size_t outputSize() {
    return exchange().size;
}

SW_EXPORT(restore) void restore() {
    exchange().results = readResults(exchange().input);
}

SW_EXPORT(load) void load(std::uint64_t seed) {
    exchange().game = std::make_unique<Playable>(readSharedPack(exchange().input), exchange().results, seed);
}

SW_EXPORT(reopen) void reopen(int level, double now) {
    game().reopen(level < 0 ? std::nullopt : std::optional(level), now);
}

SW_EXPORT(openLevel) void openLevel(int level, double now) {
    game().open(level, now);
}

SW_EXPORT(restart) void restart(double now) {
    game().restart(now);
}

SW_EXPORT(giveUp) void giveUp() {
    game().giveUp();
}

SW_EXPORT(resume) void resume(double now) {
    game().resume(now);
}

SW_EXPORT(passTime) void passTime(double seconds) {
    game().passTime(seconds);
}

SW_EXPORT(setViewport)
void setViewport(double width, double height, double above, double below, double goalX, double goalY) {
    game().screen().setViewport({{width, height}, above, below, {goalX, goalY}});
}

SW_EXPORT(setShowsMarks) void setShowsMarks(bool shows) {
    game().screen().setShowsMarks(shows);
}

SW_EXPORT(setOwnArt) void setOwnArt() {
    game().screen().setOwnArt(exchange().input);
}

SW_EXPORT(point) void point(double x, double y, bool isFinger) {
    game().screen().point({x, y}, isFinger);
}

SW_EXPORT(press) void press(double now) {
    game().press(now);
}

SW_EXPORT(release) void release(double now) {
    game().release(now);
}

SW_EXPORT(useHelp) void useHelp(double now) {
    game().use(exchange().input, now);
}

SW_EXPORT(rate) void rate(int rating) {
    game().rate(rating, exchange().input);
}

SW_EXPORT(setName) void setName() {
    game().journal().setName(exchange().input);
}

SW_EXPORT(starsOn) int starsOn(int level) {
    return game().journal().starsOn(level);
}

SW_EXPORT(compose) int compose(double now) {
    return static_cast<int>(game().compose(now));
}

SW_EXPORT(instances) const void* instances(int layer) {
    return handOut(game().screen().rowsOf(layer));
}

SW_EXPORT(matrices) const void* matrices() {
    return handOut<float>(exchange().matrices = game().screen().matrices());
}

SW_EXPORT(takeSound) const void* takeSound() {
    return handOut(game().screen().takeSound());
}

SW_EXPORT(takeStatus) const void* takeStatus() {
    return handOut(game().takeStatus());
}

SW_EXPORT(lessons) const void* lessons() {
    return handOut(game().lessons());
}

SW_EXPORT(progress) const void* progress() {
    return handOut(writeResults(game().journal().tester()));
}

SW_EXPORT(results) const void* results() {
    return handOut(writeResults(game().journal().results()));
}

SW_EXPORT(transcript) const void* transcript() {
    return handOut(transcriptOf(exchange().input));
}
