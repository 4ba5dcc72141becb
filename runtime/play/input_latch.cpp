#include "runtime/play/input_latch.hpp"

namespace ledge {

void InputLatch::hold(Input now) {
    tapped_.buttons |= now.buttons & ~held_.buttons;
    if (now.x != 0 && now.direction() != held_.direction()) tapped_.x = now.x;
    held_ = now;
}

Input InputLatch::take() {
    const std::uint8_t pressed_again = tapped_.buttons & taken_.buttons;
    taken_ = {held_.x != 0 ? held_.x : tapped_.x,
              static_cast<std::uint8_t>((held_.buttons | tapped_.buttons) & ~pressed_again)};
    tapped_ = {0, pressed_again};
    return taken_;
}

void InputLatch::drop_taps() {
    tapped_ = {};
}

}  // namespace ledge
