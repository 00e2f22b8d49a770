#pragma once

namespace wb {

class CommandLine;

// Each is defined in commands/, and listed in cli_main.cpp.
void runImport(CommandLine& line);
void runClean(CommandLine& line);
void runExplore(CommandLine& line);
void runCorrelate(CommandLine& line);
void runVmd(CommandLine& line);
void runTrain(CommandLine& line);
void runForecast(CommandLine& line);
void runImportance(CommandLine& line);
void runMetered(CommandLine& line);
void runAnnual(CommandLine& line);
void runCompare(CommandLine& line);
void runGridSearch(CommandLine& line);
void runLookAhead(CommandLine& line);
void runSavings(CommandLine& line);
void runTune(CommandLine& line);
void runOven(CommandLine& line);
void runExperiment(CommandLine& line);
void runProject(CommandLine& line);

} // namespace wb
