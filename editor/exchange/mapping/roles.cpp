#include "exchange/mapping/roles.h"

#include <array>

#include "games/list_exchange.h"

namespace sw {

namespace {

constexpr const GameMapping* kBoth = nullptr;
constexpr const GameMapping* kSort = &sort::kMapping;
constexpr const GameMapping* kHex = &hex::kMapping;
using Shape = RoleInfo::Shape;

// clang-format off
constexpr std::array<RoleInfo, 69> kRoles{{
    {Role::Levels, "levels", "The levels", Scope::File, kBoth, Shape::List, ""},
    {Role::Containers, "containers", "The containers", Scope::Entry, kSort, Shape::List, ""},
    {Role::MoreContainers, "secondRow", "A second row of containers", Scope::Entry, kSort, Shape::List, ""},
    {Role::Cells, "cells", "The cells", Scope::Entry, kHex, Shape::List, ""},
    {Role::Items, "items", "Its pieces", Scope::Holder, kBoth, Shape::List, ""},
    {Role::Color, "color", "A piece's color", Scope::Item, kBoth, Shape::Any, ".*colou?r(id|index|type|name|data)? .*colou?r.* .*type|kind|value (id)?(bird|ball|nut|liquid|water|item|piece)(id|data)? id index"},
    {Role::FaceDown, "faceDown", "Face down", Scope::Item, kSort, Shape::Number, "(is)?(hidden|facedown|mystery|unknown)"},
    {Role::Capacity, "capacity", "Its capacity", Scope::Holder, kSort, Shape::Number, ".*capacit(y|ies)|(tube|bottle)?(size|height)s?|slots|slotcount|max[a-z]*"},
    {Role::LevelCapacity, "levelCapacity", "Capacity of all", Scope::Entry, kSort, Shape::Number, ".*capacity|(tube|bottle|branch|container|stack|vial|bolt|jar)(size|height)|[a-z]+(per|in)(tube|bottle|branch|container|vial|bolt|jar)"},
    {Role::Lock, "lock", "Its lock", Scope::Holder, kBoth, Shape::Number, "locks?|lockcounts?"},
    {Role::Only, "only", "Reserved for", Scope::Holder, kSort, Shape::Scalar, "only|onlycolou?r|reservedcolou?r"},
    {Role::Hidden, "hidden", "Face-down places", Scope::Holder, kSort, Shape::List, "(is)?(hidden|facedown|mystery)[a-z]*"},
    {Role::Row, "row", "Its row", Scope::Holder, kHex, Shape::Number, ""},
    {Role::Column, "column", "Its column", Scope::Holder, kHex, Shape::Number, ""},
    {Role::State, "state", "Its state", Scope::Holder, kHex, Shape::Scalar, "(cell|slot|node|tile|hex)?(state|type|status|kind)|closure|obstacle(type)?"},
    {Role::Strength, "strength", "Layers, or tiles to unlock", Scope::Holder, kHex, Shape::Number, "strength|health|hp|hits|layers|unlock[a-z]*|lock(value|score|goal) cost|price"},
    {Role::Goal, "goal", "Tiles to clear", Scope::Entry, kHex, Shape::Number, "(level|clear|win)?(goal|target)(score|points?|tiles?|goal|count|amount|value|hex[a-z]*)? (points|score|tiles|hex[a-z]*)(to(win|clear|complete|pass)|goal|target|needed|required)|(required|win|needed)(score|points|tiles)|tiles|[a-z]*aim (level)?(goal|target)(?!move|time|star|frame|fps|type|colo)[a-z]*"},
    {Role::Queue, "queue", "The queue", Scope::Entry, kHex, Shape::List, ".*queue.*|deck"},
    {Role::Tiers, "tiers", "The dealer's tiers", Scope::Entry, kHex, Shape::List, ""},
    {Role::TierFrom, "tierFrom", "A tier's start", Scope::Tier, kHex, Shape::Number, ".*(from|threshold|score|start).*"},
    {Role::TierColors, "tierColors", "Dealt colors", Scope::Tier, kHex, Shape::Any, "(available|allowed|spawn|dealer|deal|possible|used|level|stack|tile|hexa?)?colou?r(s|pool|ids|list|types) (num(berof)?|total)colou?rs|(spawn)?colou?rs?(count|amount)|maxcolou?rstart (hexa?)?materials"},
    {Role::TierLeast, "tierLeast", "Least dealt height", Scope::Tier, kHex, Shape::Number, "min(?!colo)[a-z]*(height|size|tiles?|amount|stack|count|hex[a-z]*)|(stack|height)[a-z]*min min(?!colo)[a-z]*"},
    {Role::TierMost, "tierMost", "Most dealt height", Scope::Tier, kHex, Shape::Number, "max(?!colo|move)[a-z]*(height|size|tiles?|amount|stack|count|hex[a-z]*)|(stack|height)[a-z]*max max(?!colo|score|move)[a-z]*"},
    {Role::TierMaxColors, "tierMaxColors", "Colors in a dealt stack", Scope::Tier, kHex, Shape::Number, "maxcolou?r[a-z]*|colou?rsperstack"},
    {Role::Palette, "palette", "The palette", Scope::Entry, kBoth, Shape::List, ".*palette|(level)?colou?rs|colou?rlist"},
    {Role::Title, "name", "The name", Scope::Entry, kBoth, Shape::Scalar, "(display|level)?name|title"},
    {Role::Number, "number", "The number", Scope::Entry, kBoth, Shape::Number, "(int)?(level|stage)(number|index|id|no|num)? number|index|id"},
    {Role::Par, "par", "The par", Scope::Entry, kBoth, Shape::Number, "par(moves)?|(optimal|min|minimum|best)(moves|steps|movecount)"},
    {Role::ThreeStars, "threeStars", "Moves for three stars", Scope::Entry, kBoth, Shape::Number, "(movesfor)?(three|3)star[a-z]*"},
    {Role::TwoStars, "twoStars", "Moves for two stars", Scope::Entry, kBoth, Shape::Number, "(movesfor)?(two|2)star[a-z]*"},
    {Role::MoveLimit, "moveLimit", "The move limit", Scope::Entry, kBoth, Shape::Number, "moves?limit|maxmoves"},
    {Role::Solution, "solution", "The solution", Scope::Entry, kSort, Shape::Any, ""},
    {Role::ContainerCount, "containerCount", "Number of containers", Scope::Entry, kSort, Shape::Number, "(num(berof)?|total|amount)?(tube|bottle|branche?|container|flask|vial|bolt|jar)s?(count|amount|num)?"},
    {Role::EmptyCount, "emptyCount", "Number of empty ones", Scope::Entry, kSort, Shape::Number, ".*(empty|spare).*"},
    {Role::ColorCount, "colorCount", "Number of colors", Scope::Entry, kBoth, Shape::Number, "(num(berof)?|total)?colou?rs?(count)?"},
    {Role::InContainer, "inContainer", "A piece's container", Scope::Item, kSort, Shape::Number, ""},
    {Role::InPlace, "inPlace", "A piece's place in it", Scope::Item, kSort, Shape::Number, ""},
    {Role::RunLength, "runLength", "How many of that color", Scope::Item, kBoth, Shape::Number, "count|amount|quantity|units|length"},
    {Role::HiddenFlags, "hiddenFlags", "Face down, a flag a piece", Scope::Holder, kSort, Shape::List, ""},
    {Role::HiddenCount, "hiddenCount", "Face down, from the bottom", Scope::Holder, kSort, Shape::Number, "(hidden|facedown|mystery)[a-z]*counts?|numhidden"},
    {Role::RowCells, "rowCells", "A row's cells", Scope::Row, kHex, Shape::List, ""},
    {Role::Radius, "radius", "The board's radius", Scope::Entry, kHex, Shape::Number, ""},
    {Role::Width, "width", "The grid's width", Scope::Entry, kHex, Shape::Number, ""},
    {Role::Height, "height", "The grid's height", Scope::Entry, kHex, Shape::Number, ""},
    {Role::Layout, "layout", "The grid's layout", Scope::Entry, kHex, Shape::Scalar, ""},
    {Role::ThirdAxis, "thirdAxis", "Its third cube coordinate", Scope::Holder, kHex, Shape::Number, ""},
    {Role::Present, "present", "Whether it is there", Scope::Holder, kHex, Shape::Number, "(is)?(present|exists?|enabled?|active|used|visible|playable|valid)"},
    {Role::Absent, "absent", "Whether it is a hole", Scope::Holder, kHex, Shape::Number, "(is)?(absent|hole|disabled|void|removed|inactive)"},
    {Role::Ice, "ice", "Its ice", Scope::Holder, kHex, Shape::Number, "(is|has)?(iced?|frozen)(layers|hp|count|health)?"},
    {Role::Wood, "wood", "Its wood", Scope::Holder, kHex, Shape::Number, "(is|has)?(wood(en)?|crate)(layers|hp|count|health)?"},
    {Role::Ad, "ad", "Whether an ad opens it", Scope::Holder, kHex, Shape::Number, "(is|needs|requires)?(ads?|video|rewarded)(lock(ed)?|cell)?"},
    {Role::Goals, "goals", "The goals", Scope::Entry, kHex, Shape::List, ".*(goals|targets|objectives|missions|requirements|goallist|colou?rgoal)"},
    {Role::GoalColor, "goalColor", "A goal's color", Scope::Goal, kHex, Shape::Any, ".*colou?r.* .*type|kind|id"},
    {Role::GoalCount, "goalCount", "A goal's count", Scope::Goal, kHex, Shape::Number, ".*(amount|count|quantity|number|needed|required|value|tiles) target|goal"},
    {Role::ClearAt, "clearAt", "Tiles that clear", Scope::Entry, kHex, Shape::Number, "(clear|merge|pop|match|collapse)(stack)?(at|count|size|height|threshold)|(stack|tiles)[a-z]*to(pop|merge)"},
    {Role::TraySize, "traySize", "Stacks in the tray", Scope::Entry, kHex, Shape::Number, "(tray|hand)(size|slots|count)|stacksper(turn|deal|round)"},
    {Role::GoalPoints, "goalPoints", "Points to score", Scope::Entry, kHex, Shape::Number, ""},
    {Role::TierDraw, "tierDraw", "Whether tiles are drawn one by one", Scope::Tier, kHex, Shape::Number, ""},
    {Role::ReceiveOnly, "receiveOnly", "Whether it only receives", Scope::Holder, kSort, Shape::Number, "(is)?receives?only"},
    {Role::GiveOnly, "giveOnly", "Whether it only gives", Scope::Holder, kSort, Shape::Number, "(is)?gives?only"},
    {Role::LockColor, "lockColor", "Its curtain's color", Scope::Holder, kSort, Shape::Scalar, ""},
    {Role::LockBy, "lockBy", "The containers that open it", Scope::Holder, kSort, Shape::Any, ""},
    {Role::LockKey, "lockKey", "The key that opens it", Scope::Holder, kSort, Shape::Scalar, ""},
    {Role::Keys, "keys", "Its keys", Scope::Holder, kSort, Shape::List, ""},
    {Role::Bombs, "bombs", "Its bombs", Scope::Holder, kSort, Shape::List, ""},
    {Role::Needs, "needs", "The color that cracks it", Scope::Holder, kHex, Shape::Scalar, ""},
    {Role::Grass, "grass", "Its grass", Scope::Holder, kHex, Shape::Number, "grass(layers)?"},
    {Role::Blast, "blast", "Whether it blasts", Scope::Holder, kHex, Shape::Number, "(is)?blast"},
    // No name tells seconds from milliseconds, so it is always asked.
    {Role::TimeLimit, "timeLimit", "The timer, in seconds", Scope::Entry, kBoth, Shape::Number, ""},
}};
// clang-format on

}  // namespace

std::span<const RoleInfo> roles() {
    return kRoles;
}

const RoleInfo& infoOf(Role role) {
    return kRoles.at(static_cast<std::size_t>(role));
}

}  // namespace sw
