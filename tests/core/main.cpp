#include <QCoreApplication>

#include "support/suite.h"

int main(int count, char** arguments) {
    const QCoreApplication application(count, arguments);
    return sw::test::runSuite(QCoreApplication::arguments());
}
