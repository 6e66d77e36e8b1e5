#include "review/least_squares.h"

#include <unsupported/Eigen/NonLinearOptimization>
#include <unsupported/Eigen/NumericalDiff>

namespace sw {
namespace {

/// In the form that Eigen asks for. It works on each number's distance from its belief.
struct FitProblem {
    using Scalar = double;
    using InputType = Eigen::VectorXd;
    using ValueType = Eigen::VectorXd;
    using JacobianType = Eigen::MatrixXd;
    // NOLINTBEGIN(readability-identifier-naming)
    static constexpr int InputsAtCompileTime = Eigen::Dynamic;
    static constexpr int ValuesAtCompileTime = Eigen::Dynamic;
    // NOLINTEND(readability-identifier-naming)

    const std::vector<Belief>* beliefs = nullptr;
    const std::function<Numbers(const Numbers&)>* missesOf = nullptr;
    int misses = 0;

    int inputs() const { return static_cast<int>(beliefs->size()); }
    int values() const { return inputs() + misses; }

    Numbers numbersAt(const InputType& distances) const {
        Numbers numbers;
        for (int index = 0; const Belief& belief : *beliefs)
            numbers.push_back(belief.middle + belief.spread * distances[index++]);
        return numbers;
    }

    int operator()(const InputType& distances, ValueType& all) const {
        const Numbers found = (*missesOf)(numbersAt(distances));
        all << distances, Eigen::Map<const ValueType>(found.data(), misses);
        return 0;
    }
};

}  // namespace

Numbers fitLeastSquares(const std::vector<Belief>& beliefs,
                        const std::function<Numbers(const Numbers&)>& missesOf) {
    FitProblem problem{&beliefs, &missesOf};
    // Not from 0, since Eigen's steps are in proportion to the numbers.
    Eigen::VectorXd distances = Eigen::VectorXd::Constant(problem.inputs(), 0.1);
    problem.misses = static_cast<int>(missesOf(problem.numbersAt(distances)).size());
    Eigen::NumericalDiff<FitProblem> slopes(problem, 1e-10);
    Eigen::LevenbergMarquardt<Eigen::NumericalDiff<FitProblem>> solver(slopes);
    solver.parameters.ftol = 1e-6;
    solver.parameters.factor = 10;
    solver.minimize(distances);
    return problem.numbersAt(distances);
}

}  // namespace sw
