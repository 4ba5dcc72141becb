#include "shared/base/value_count.hpp"

#include "shared/base/text.hpp"

namespace ledge {

void ValueCount::refuse(Scanner& text) {
    throw Error(text.where(), "the file has more than the limit of " + counted(kMaxValues, "value") + "; split it");
}

}  // namespace ledge
