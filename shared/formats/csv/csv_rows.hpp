// Rows of cells as spreadsheets save them.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "shared/base/files.hpp"

namespace ledge {

// Refuses too many rows or cells before the file is in memory, as cells take many times the size of their text.
std::string read_csv_text(const Path& file);

class CsvReader {
public:
    // The separator is the one that a first line "sep=;" names, else the comma, semicolon or tab that the first row
    // has most of. `text` must outlive the reader.
    CsvReader(std::string_view text, std::string file_name);

    // Reads the next row that is not blank; false at the end. Cells lose their quotes, the blanks outside those,
    // and the apostrophe that csv_row() puts before a formula.
    bool next(std::vector<std::string>& cells);
    // Rows of nothing but separators are rows too, from now on.
    void keep_rows_of_separators() { keep_separators_ = true; }
    // Where the last row read begins.
    Location where() const { return {file_name_, row_line_}; }
    char separator() const { return separator_; }

private:
    std::string read_cell();
    std::string read_quoted();
    bool at_cell_end() const;
    void skip_blanks();

    std::string_view rest_;
    std::string file_name_;
    char separator_ = ',';
    bool keep_separators_ = false;
    int line_ = 1;
    int row_line_ = 0;
};

// One line, with its line end. A cell that a spreadsheet would run as a formula gets an apostrophe in front.
std::string csv_row(std::span<const std::string> cells);

}  // namespace ledge
