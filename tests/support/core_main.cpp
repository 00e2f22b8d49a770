#include "tests/support/harness.h"
#include "tests/support/private_folders.h"

#include <QCoreApplication>

int main(int argc, char** argv) {
    const wb::test::PrivateFolders folders;
    const QCoreApplication application(argc, argv);
    return wb::test::runRegistered(QCoreApplication::arguments());
}
