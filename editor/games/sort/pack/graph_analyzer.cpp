#include "games/sort/pack/graph_analyzer.h"

namespace sw {
namespace {

constexpr double kWalkSeconds = 6;
constexpr double kSampleSeconds = 4;

}  // namespace

void GraphAnalyzer::setLevel(const std::shared_ptr<const Level>& level) {
    job_.cancel();
    graph_.reset();
    sample_.reset();
    if (level && std::holds_alternative<sort::Level>(*level) && !whyUnsearchable(*level)) {
        const auto work = [this, level](const Job& job) {
            const auto& sortLevel = std::get<sort::Level>(*level);
            const auto graph = std::make_shared<const sort::PositionGraph>(
                sort::Board(sortLevel, MoveLimit::Ignore), job.budget().within(kWalkSeconds));
            std::optional<sort::Sample> sample;
            if (!graph->isComplete())
                sample = sort::sampleLevel(sortLevel, 1, job.budget().within(kSampleSeconds));
            job.post([this, graph, sample] {
                if (graph->isComplete()) graph_ = graph;
                sample_ = sample;
                positionsSeen_ = graph->positionsSeen();
                emit changed();
            });
        };
        job_.start(work, [this](const QString& /*cause*/) { emit changed(); });
    }
    emit changed();
}

}  // namespace sw
