#include "tests/ui/workbench.h"

#include <QCoreApplication>

int main(int argc, char** argv) {
    return wb::test::runWithWindows(argc, argv,
                                    [] { return wb::test::runRegistered(QCoreApplication::arguments()); });
}
