#include "support/suite.h"

#include <memory>

#include <QFileInfo>

namespace sw::test {
namespace {

QMap<QString, QObject* (*)()>& suites() {
    static QMap<QString, QObject* (*)()> all;
    return all;
}

}  // namespace

bool addSuite(const char* file, QObject* (*make)()) noexcept {
    suites().insert(QFileInfo(file).baseName(), make);
    return true;
}

int runSuite(QStringList arguments) {
    const auto make = suites().value(arguments.value(1));
    if (!make) {
        qCritical().noquote() << "Name one suite of:" << suites().keys().join(' ');
        return 2;
    }
    arguments.removeAt(1);
    return QTest::qExec(std::unique_ptr<QObject>(make()).get(), arguments);
}

}  // namespace sw::test
