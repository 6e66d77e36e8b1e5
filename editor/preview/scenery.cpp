#include "preview/scenery.h"

#include <QtMath>

#include "paint/look.h"

namespace sw {
namespace {

constexpr float kTileRadius = 0.9F;
constexpr float kPadHeight = 0.16F;
constexpr float kSlabHeight = 0.5F;
constexpr QColor kPad{0x6b, 0x48, 0x2c};
constexpr QColor kSlab{0xb9, 0x85, 0x4c};
constexpr QColor kPeg{0xd8, 0xc3, 0xa0};
constexpr QColor kWood{0xa0, 0x68, 0x36};
constexpr QColor kIce{0xbf, 0xe9, 0xfb};
constexpr QColor kIron{0x56, 0x5c, 0x6c};

QVector3D vectorOf(motion::Vec3 point) {
    return {point.x, point.y, point.z};
}

Prism standing(motion::Vec3 foot, float base, float radius, float height, const QColor& color) {
    return {{foot.x, base + height / 2, foot.z}, radius, height, color};
}

void addFooting(motion::Vec3 foot, const QColor& pad, std::vector<Prism>& prisms) {
    prisms.push_back(standing(foot, -kPadHeight, 0.96F, kPadHeight, pad));
    prisms.push_back(standing(foot, -kPadHeight / 2 - kSlabHeight, 1.2F, kSlabHeight, kSlab));
}

void addPadlock(motion::Vec3 foot, float base, std::vector<Prism>& prisms) {
    prisms.push_back(standing(foot, base + 0.16F, 0.34F, 0.2F, look::kAccent));
    prisms.push_back(standing(foot, base, 0.7F, 0.16F, kIron));
}

bool hasChanged(const Moment& moment, int pile) {
    const std::optional<float> changeTime = moment.clip.changeTimeOf(pile);
    return changeTime && moment.time >= *changeTime;
}

void addCells(const Moment& moment, const hex::Field& field, std::vector<Prism>& prisms) {
    const motion::Stage& stage = moment.clip.stage();
    for (int cell = 0; cell < field.layout().cellCount(); ++cell) {
        if (field.isOpen(cell) || hasChanged(moment, cell)) continue;
        const motion::Vec3 foot = stage.feet[cell];
        const float top = static_cast<float>(hex::heightOf(field.stack(cell))) * stage.tileHeight;
        switch (field.layout().closures[cell]) {
            case hex::Closure::Wood: prisms.push_back(standing(foot, 0, 0.95F, 0.7F, kWood)); break;
            case hex::Closure::Ice:
                prisms.push_back(standing(foot, top, 0.62F, 0.3F, kIce));
                prisms.push_back(standing(foot, 0, 1, 0.14F, kIce));
                break;
            default: addPadlock(foot, top, prisms);
        }
    }
    for (const motion::Vec3 foot : stage.feet) addFooting(foot, kPad, prisms);
}

void addPegs(const Moment& moment, const sort::Board& board, const Pigments& pigments,
             std::vector<Prism>& prisms) {
    const motion::Stage& stage = moment.clip.stage();
    for (int index = 0; index < board.size(); ++index) {
        const sort::Pile& pile = board.piles()[index];
        const bool leaves = board.rules().completed == sort::CompletedRule::Leaves && pile.lock == 0;
        if (pile.gone || (leaves && hasChanged(moment, index))) continue;
        const float top = static_cast<float>(pile.capacity) * stage.tileHeight + 0.2F;
        if (pile.lock > 0 && !hasChanged(moment, index)) addPadlock(stage.feet[index], top, prisms);
        prisms.push_back(standing(stage.feet[index], -0.6F, 0.24F, top + 0.6F, kPeg));
        addFooting(stage.feet[index], pile.only == kNoColor ? kPad : look::colorOf(pigments[pile.only].color),
                   prisms);
    }
}

}  // namespace

void addTiles(const std::vector<motion::TilePose>& poses, float tileHeight, const Pigments& pigments,
              std::vector<Prism>& prisms) {
    for (const motion::TilePose& pose : poses) {
        const QVector3D acrossTravel(std::cos(pose.heading), 0, -std::sin(pose.heading));
        prisms.push_back({vectorOf(pose.at), kTileRadius * pose.scale, tileHeight * pose.scale,
                          look::colorOf(pigments[pose.color].color),
                          QQuaternion::fromAxisAndAngle(acrossTravel, qRadiansToDegrees(pose.flip))});
    }
}

void addBoard(const Moment& moment, const Pigments& pigments, std::vector<Prism>& prisms) {
    if (const hex::Board* board = moment.before.asHex()) {
        addCells(moment, board->field(), prisms);
    } else {
        addPegs(moment, *moment.before.asSort(), pigments, prisms);
    }
}

}  // namespace sw
