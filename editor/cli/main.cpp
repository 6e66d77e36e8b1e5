#include "cli/program.h"

int main(int argc, char** argv) {
    return sw::cli::runProgram(argc, argv);
}
