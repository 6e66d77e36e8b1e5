#include "base/calibration.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace sw {

ByGrade<double> Skills::shares() const {
    // Narrower, and every grade's share would round to 0.
    const double width = std::max(spread, 0.02);
    ByGrade<double> shares{};
    std::ranges::transform(kSkillGrades, shares.begin(), [&](double skill) {
        return std::exp(-std::pow((skill - middle) / width, 2) / 2);
    });
    const double sum = std::accumulate(shares.begin(), shares.end(), 0.0);
    for (double& share : shares) share /= sum;
    return shares;
}

std::size_t gradeOfRun(const ByGrade<double>& shares, std::int64_t run) {
    // Steps of the golden ratio never bunch.
    const double turns = 0.5 + static_cast<double>(run) * std::numbers::phi;
    double left = turns - std::floor(turns);
    std::size_t grade = 0;
    for (; grade + 1 < shares.size() && left >= shares.at(grade); ++grade) left -= shares.at(grade);
    return grade;
}

}  // namespace sw
