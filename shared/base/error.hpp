// What Ledge tells the user about their files: errors, which stop the work, and notes, which do not.
#pragma once

#include <stdexcept>
#include <string>
#include <vector>

namespace ledge {

struct Location {
    std::string file;
    int line = 0;  // from 1; 0 if no one line is the cause
};

// "file:line: message", leaving out the parts that are not known.
std::string located(const Location& where, const std::string& message);

// Bad input or a failed write. The message says what is wrong and what to do.
class Error : public std::runtime_error {
public:
    Error(Location where, const std::string& message);
    explicit Error(const std::string& message) : Error({}, message) {}

    const Location& where() const { return where_; }
    const std::string& message() const { return message_; }

private:
    Location where_;
    std::string message_;
};

enum class Severity { Info, Warning, Error };

// Something that was assumed, could not be kept, or needs the user's eye.
struct Note {
    Severity severity = Severity::Warning;
    Location where;
    std::string message;
};
using Notes = std::vector<Note>;

}  // namespace ledge
