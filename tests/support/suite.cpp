#include "support/suite.h"

#include <memory>

#include <QFileInfo>
#include <QMetaMethod>

namespace sw::test {
namespace {

QMap<QString, QObject* (*)()>& suites() {
    static QMap<QString, QObject* (*)()> all;
    return all;
}

QStringList testsOf(const QMetaObject& suite, const QStringList& leftOut) {
    QStringList tests;
    for (int index = suite.methodOffset(); index < suite.methodCount(); ++index) {
        const QString name = suite.method(index).name();
        if (leftOut.contains(name)) {
            qInfo().noquote() << "Left out:" << name;
        } else if (!name.endsWith("_data") && !name.endsWith("TestCase")) {
            tests << name;
        }
    }
    return tests;
}

}  // namespace

bool addSuite(const char* file, QObject* (*make)()) noexcept {
    suites().insert(QFileInfo(file).baseName(), make);
    return true;
}

int runSuite(QStringList arguments, const QStringList& leftOut) {
    const auto make = suites().value(arguments.value(1));
    if (!make) {
        qCritical().noquote() << "Name one suite of:" << suites().keys().join(' ');
        return 2;
    }
    arguments.removeAt(1);
    const std::unique_ptr<QObject> suite(make());
    if (arguments.size() == 1 && !leftOut.empty()) arguments << testsOf(*suite->metaObject(), leftOut);
    return QTest::qExec(suite.get(), arguments);
}

}  // namespace sw::test
