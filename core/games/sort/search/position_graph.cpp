#include "games/sort/search/position_graph.h"

#include <deque>
#include <memory>
#include <unordered_map>

#include "games/sort/search/move_graph.h"
#include "games/sort/search/position_table.h"
#include "games/sort/search/successors.h"

namespace sw::sort {
namespace {

/// Positions whose moves are listed before any is looked up, so that the cache misses overlap.
constexpr NodeId kBatch = 16;
constexpr int kBatchesBetweenChecks = 16;
/// What the passes after the walk need on top of the graph itself.
constexpr std::size_t kLaterBytesPerPosition = 40;
constexpr std::size_t kLaterBytesPerEdge = 4;

}  // namespace

template <class Packed, bool HasBombs>
class PositionGraph::Explorer {
public:
    explicit Explorer(Catalog catalog) : catalog_(std::move(catalog)), successors_(catalog_) {}

    /// Numbers the positions breadth first. `depthEnds` gets the end of each depth's numbers.
    Limit walk(const Board& start, const Budget& budget, MoveGraph& graph, std::vector<NodeId>& depthEnds) {
        movesBefore_ = start.movesMade();
        const Key first = keyOf(Packed::of(catalog_.encode(start)), 0);
        table_.insert({first}, first.hash());
        graph.firstEdge.push_back(0);
        int batches = 0;
        for (NodeId next = 0; next < table_.size();) {
            depthEnds.push_back(table_.size());
            while (next < depthEnds.back()) {
                const NodeId end = std::min(next + kBatch, depthEnds.back());
                expand(next, end, static_cast<int>(depthEnds.size()) - 1, graph);
                next = end;
                if (++batches % kBatchesBetweenChecks != 0) continue;
                if (graph.edges.size() > std::numeric_limits<std::uint32_t>::max() / 2) return Limit::Memory;
                if (const Limit limit = budget.exceededBy(bytes(graph)); limit != Limit::None) return limit;
            }
        }
        return Limit::None;
    }

    NodeId size() const { return table_.size(); }
    NodeId idOf(const Board& board) const {
        return table_.idOf(keyOf(Packed::of(catalog_.encode(board)), board.movesMade() - movesBefore_));
    }

private:
    using Key = std::conditional_t<HasBombs, Timed<Packed>, Packed>;

    struct Node {
        Key position;
    };

    struct Child {
        Node node;
        std::uint32_t hash;
        std::uint32_t ways;
    };

    std::size_t bytes(const MoveGraph& graph) const {
        return table_.bytes() + table_.size() * kLaterBytesPerPosition + graph.edges.bytes() +
               graph.edges.size() * kLaterBytesPerEdge;
    }

    Key keyOf(const Packed& position, [[maybe_unused]] int moves) const {
        if constexpr (HasBombs) {
            return {position, catalog_.fuseIn(position).due == Fuse::kNever ? 0 : moves};
        } else {
            return position;
        }
    }

    static Packed packedOf(const Packed& key) { return key; }
    static Packed packedOf(const Timed<Packed>& key) { return key.packed; }

    /// A position with a live bomb is met at one depth only.
#ifdef __GNUC__
    [[gnu::flatten]]
#endif
    void expand(NodeId begin, NodeId end, int depth, MoveGraph& graph) {
        children_.clear();
        for (NodeId id = begin; id < end; ++id) {
            const Key& key = table_[id].position;
            const Packed position = packedOf(key);
            if (catalog_.isWon(position)) {
                graph.won.push_back(id);
            } else if (!HasBombs || depth < catalog_.fuseIn(position).due) {
                successors_.forEachMove(position, [&](const Packed& after, const Pour&, int ways) {
                    const Key next = keyOf(after, depth + 1);
                    if (next == key) return;
                    // Field by field, since copying a struct just after its parts were stored is slow.
                    Child& child = children_.emplace_back();
                    child.node.position = next;
                    child.ways = static_cast<std::uint32_t>(ways);
                });
            }
            graph.firstEdge.push_back(static_cast<std::uint32_t>(graph.edges.size() + children_.size()));
        }
        for (Child& child : children_) {
            child.hash = child.node.position.hash();
            table_.prefetch(child.hash);
        }
        for (const Child& child : children_)
            graph.edges.push_back({table_.insert(child.node, child.hash).first, child.ways});
    }

    Catalog catalog_;
    Successors<Packed> successors_;
    PositionTable<Node> table_;
    std::vector<Child> children_;
    int movesBefore_ = 0;
};

/// The same walk on the reference rules, for a board that the packed form cannot stand for.
class PositionGraph::PlainExplorer {
public:
    Limit walk(const Board& start, const Budget& budget, MoveGraph& graph, std::vector<NodeId>& depthEnds) {
        const std::size_t bytesPerPosition = 2 * start.key().size() + 100 + kLaterBytesPerPosition;
        std::deque<Board> waiting{start};
        ids_.emplace(start.key(), 0);
        graph.firstEdge.push_back(0);
        std::vector<Move> moves;
        for (NodeId id = 0; !waiting.empty(); ++id, waiting.pop_front()) {
            if (depthEnds.empty() || id == depthEnds.back()) depthEnds.push_back(size());
            const Limit limit = budget.exceededBy(size() * bytesPerPosition + waiting.size() * start.bytes() +
                                                  2 * graph.edges.bytes());
            if (limit != Limit::None) return limit;
            if (waiting.front().status() == Status::Won) graph.won.push_back(id);
            waiting.front().listMoves(moves);
            for (const Move move : moves) {
                Board next = waiting.front();
                next.play(move);
                const auto [entry, isNew] = ids_.try_emplace(next.key(), size());
                if (entry->second != id) graph.edges.push_back({entry->second, 1});
                if (isNew) waiting.push_back(std::move(next));
            }
            graph.firstEdge.push_back(static_cast<std::uint32_t>(graph.edges.size()));
        }
        return Limit::None;
    }

    NodeId size() const { return static_cast<NodeId>(ids_.size()); }
    NodeId idOf(const Board& board) const { return ids_.at(board.key()); }

private:
    std::unordered_map<std::string, NodeId> ids_;
};

PositionGraph::PositionGraph(const Board& start, const Budget& budget) {
    MoveGraph graph;
    std::vector<NodeId> depthEnds;
    const auto walk = [&](const auto& explorer) {
        limit_ = explorer->walk(start, budget, graph, depthEnds);
        positionsSeen_ = explorer->size();
        if (isComplete()) idOf_ = [explorer](const Board& board) { return explorer->idOf(board); };
    };
    if (isPackable(start)) {
        const Catalog catalog(start);
        withPositionType(catalog, [&]<class Packed>(const Packed&) {
            catalog.hasBombs() ? walk(std::make_shared<Explorer<Packed, true>>(catalog))
                               : walk(std::make_shared<Explorer<Packed, false>>(catalog));
        });
    } else {
        walk(std::make_shared<PlainExplorer>());
    }
    if (!isComplete()) return;

    std::optional<PositionOutcomes> outcomes = outcomesOf(graph, budget);
    if (!outcomes) {
        limit_ = budget.exceededBy();
        idOf_ = nullptr;
        return;
    }
    randomWinRate_ = outcomes->randomWinRate;
    distances_ = std::move(outcomes->distances);
    int depth = 0;
    for (NodeId id = 0; id < graph.size(); ++id) {
        depth += id == depthEnds[depth];
        counts_.add(depth,
                    distances_[id] == MoveGraph::kNoWin ? std::nullopt : std::optional(distances_[id]));
    }
}

std::optional<int> PositionGraph::distanceOf(const Board& board) const {
    const int distance = distances_[idOf_(board)];
    return distance == MoveGraph::kNoWin ? std::nullopt : std::optional(distance);
}

Branching branchingOf(const Board& board, const PositionGraph& graph) {
    std::vector<Move> moves;
    board.listMoves(moves);
    std::vector<WinLength> ranges;
    for (const Move move : moves) {
        Board after = board;
        after.play(move);
        const int distance = graph.distanceOf(after).value_or(WinLength::kNever);
        ranges.push_back({move, distance, distance});
    }
    return judge(ranges);
}

}  // namespace sw::sort
