#include "ui/shell/recovery_offer.h"

#include "ui/shell/project_files.h"

#include <QMessageBox>
#include <QPushButton>

namespace wb {
namespace {

QMessageBox* questionAbout(const RecoveryCopy& copy, QWidget* window) {
    auto* question =
        new QMessageBox(QMessageBox::Question, Message::tr("Recover unsaved work").text(),
                        Message::tr("Wattbench ended before \"%1\" was saved. Recover it as it was at %2?")
                            .arg(copy.projectName())
                            .arg(copy.time().toString("yyyy-MM-dd HH:mm"))
                            .text(),
                        QMessageBox::NoButton, window);
    question->setTextFormat(Qt::PlainText);
    question->setAttribute(Qt::WA_DeleteOnClose);
    const auto add = [question](const Message& text, QMessageBox::ButtonRole role, const char* name) {
        QPushButton* answer = question->addButton(text.text(), role);
        answer->setObjectName(name);
        return answer;
    };
    question->setDefaultButton(add(Message::tr("&Recover"), QMessageBox::AcceptRole, "recover"));
    question->setEscapeButton(add(Message::tr("Ask &next time"), QMessageBox::RejectRole, "recover-later"));
    add(Message::tr("&Delete it"), QMessageBox::DestructiveRole, "delete-copy");
    return question;
}

void offerCopies(QWidget* window, ProjectFiles& files,
                 const std::shared_ptr<std::vector<std::shared_ptr<RecoveryCopy>>>& copies,
                 const std::function<void()>& otherwise) {
    if (copies->empty()) {
        otherwise();
        return;
    }
    QMessageBox* question = questionAbout(*copies->front(), window);
    QObject::connect(question, &QDialog::finished, &files, [=, &files] {
        const QMessageBox::ButtonRole answer = question->buttonRole(question->clickedButton());
        if (answer == QMessageBox::AcceptRole) {
            files.recover(copies->front());
            copies->clear(); // The next window offers the others.
            return;
        }
        if (answer == QMessageBox::DestructiveRole) {
            copies->front()->discard();
        }
        copies->erase(copies->begin());
        offerCopies(window, files, copies, otherwise);
    });
    question->open();
}

} // namespace

void offerRecovery(QWidget* window, ProjectFiles& files, const std::function<void()>& otherwise) {
    offerCopies(window, files,
                std::make_shared<std::vector<std::shared_ptr<RecoveryCopy>>>(RecoveryCopy::takeAbandoned()),
                otherwise);
}

} // namespace wb
