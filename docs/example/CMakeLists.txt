cmake_minimum_required(VERSION 3.22)
project(RunRight LANGUAGES CXX)

find_package(Ledge 0.1 REQUIRED)
add_executable(run-right main.cpp)
target_link_libraries(run-right PRIVATE Ledge::formats)
