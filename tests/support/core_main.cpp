#include "tests/support/harness.h"

#include <QCoreApplication>

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    return wb::test::runRegistered(QCoreApplication::arguments());
}
