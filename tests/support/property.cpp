#include "support/property.h"

#include <rapidcheck.h>
#include <rapidcheck/detail/TestListenerAdapter.h>
#include <sstream>

#include <QTest>

#include "level/level_format.h"

namespace sw::test {
namespace {

std::optional<Level>& subject() {
    static std::optional<Level> level;
    return level;
}

}  // namespace

void about(const Level& level) {
    subject() = level;
}

void breakProperty(const char* claim, int line) {
    throw std::logic_error("line " + std::to_string(line) + ": " + claim + "\n" +
                           (subject() ? writeLevel(*subject()) : ""));
}

void forAll(int cases, const std::function<void(Dice&)>& property) {
    const auto oneCase = [&] {
        subject().reset();
        const auto seed =
            *rc::gen::noShrink(rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint64_t>()));
        Dice dice(seed, *rc::gen::withSize([](int size) {
                      return rc::gen::resize(rc::kNominalSize, rc::gen::inRange(size / 2, size + 1));
                  }));
        property(dice);
    };
    rc::detail::TestParams parameters;
    parameters.seed = 1;
    parameters.maxSuccess = cases;
    rc::detail::TestListenerAdapter quiet;
    const rc::detail::TestResult result =
        rc::detail::checkProperty(rc::detail::toProperty(oneCase), {}, parameters, quiet);
    if (result.is<rc::detail::SuccessResult>()) return;
    std::ostringstream message;
    rc::detail::printResultMessage(result, message);
    QFAIL(message.str().c_str());
}

}  // namespace sw::test
