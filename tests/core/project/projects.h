#pragma once

#include "core/project/project_file.h"

namespace wb::test {

/// A file that the first release saved.
Source savedFile(const QString& name);
LoadedProject openedProject(const Source& source);
/// The same for a project's content, whatever has been done to it.
LoadedProject openedProject(const QByteArray& content);
/// Of a project or a model.
QCborMap contentOf(const QByteArray& file);

/// Where `after` first lacks or alters something of `before`; empty if nowhere. It may hold more.
QString firstLoss(const QCborValue& before, const QCborValue& after, const QString& place = "/");
/// What saving and opening loses or refuses; empty if nothing.
QString lossOnReopening(const Study& study, const Project& project);

/// "constant use", "negative inputs" and so on.
QStringList hardships();
/// The saved project of a study with that done to its data, and no results.
Project hardProject(const QString& study, const QString& hardship);

/// Whether text for the user holds an internal error, or a NaN or an infinity as a program prints them.
bool showsAFault(const QString& text);

} // namespace wb::test
