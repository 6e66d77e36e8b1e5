#include "support/fixtures.h"

namespace sw::test {

QString fixturePath(const QString& name) {
    return TESTS_FOLDER "/" + name;
}

}  // namespace sw::test
