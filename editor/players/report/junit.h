#pragma once

#include <string>
#include <vector>

#include <QString>

#include "review/validation.h"

namespace sw {

struct CheckedLevel {
    QString file;
    QString name;
    std::vector<Problem> problems;
    /// Why the file could not be read, if it could not.
    QString fileError;
};

/// JUnit XML with one test case a level. Errors fail it; warnings go to its output.
std::string junitReport(const std::vector<CheckedLevel>& levels);

}  // namespace sw
