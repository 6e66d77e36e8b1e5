#include "base/game.h"

namespace sw {

const char* wordsFor(Refusal refusal) {
    switch (refusal) {
        case Refusal::GameOver: return "the game is already over";
        case Refusal::NoSuchContainer: return "there is no such container";
        case Refusal::SameContainer: return "source and target are the same container";
        case Refusal::ContainerGone: return "the container has left the board";
        case Refusal::ContainerLocked: return "the container is locked";
        case Refusal::SourceEmpty: return "the source is empty";
        case Refusal::TargetFull: return "the target is full";
        case Refusal::TargetReserved: return "the target takes only another color";
        case Refusal::ColorsDiffer: return "the target has another color on top";
        case Refusal::NoSuchSlot: return "there is no such tray slot";
        case Refusal::SlotEmpty: return "the tray slot is empty";
        case Refusal::NoSuchCell: return "there is no such cell";
        case Refusal::CellClosed: return "the cell is closed";
        case Refusal::CellOccupied: return "the cell is occupied";
        case Refusal::RunDoesNotFit: return "the whole run does not fit";
        case Refusal::ContainerSealed: return "the container is complete, and sealed";
        case Refusal::OtherGame: return "the move belongs to the other kind of level";
    }
    return {};
}

std::string_view nameOf(Status status) {
    switch (status) {
        case Status::Playing: return "playing";
        case Status::Won: return "won";
        case Status::Lost: return "lost";
    }
    return {};
}

void appendNumber(std::string& key, std::uint64_t number) {
    for (; number >= 128; number /= 128) key += static_cast<char>(number % 128 + 128);
    key += static_cast<char>(number);
}

}  // namespace sw
