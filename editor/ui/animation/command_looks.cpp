#include "editor/ui/animation/command_looks.hpp"

namespace ledge {

const std::vector<CommandLook>& command_looks() {
    static const std::vector<CommandLook> looks{
        {FrameType::Sprite, "Sprite", "image", "Shows a picture for a while."},
        {FrameType::Goto, "Goto", "redo", "Goes on at a label or in another sequence."},
        {FrameType::Flip, "Flip", "flip", "Turns the character round."},
        {FrameType::GotoIf, "Goto if", "call_split", "Jumps only if a condition holds."},
        {FrameType::SetAction, "Action", "label", "Tells the game what the character is doing."},
        {FrameType::SetVelocity, "Velocity", "speed", "Sets the speed, in pixels a tick."},
        {FrameType::Emit, "Emit", "bolt", "Sends the game an event."},
        {FrameType::End, "End", "stop", "Stops; the last sprite holds."},
        {FrameType::Move, "Move", "open_with", "Moves the character, and takes no time."},
        {FrameType::Unknown, "Unknown", "help", "A command that Ledge keeps but passes over."},
    };
    return looks;
}

}  // namespace ledge
