#pragma once

namespace wb {

class CommandLine;

// Each is defined in commands/, and listed in cli_main.cpp.
void runTrain(CommandLine& line);
void runForecast(CommandLine& line);

} // namespace wb
