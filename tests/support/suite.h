#pragma once

#include <QTest>

namespace sw::test {

bool addSuite(const char* file, QObject* (*make)()) noexcept;

template <class Suite>
QObject* makeSuite() {
    return new Suite;
}

/// Runs the suite that the first argument names, by its file's stem; the rest go to Qt Test.
int runSuite(QStringList arguments, const QStringList& leftOut = {});

}  // namespace sw::test

/// Lets one executable hold many Qt Test classes, one a file.
#define SW_SUITE(Class)                                 \
    [[maybe_unused]] static const bool isAdded##Class = \
        sw::test::addSuite(__FILE__, sw::test::makeSuite<Class>)
