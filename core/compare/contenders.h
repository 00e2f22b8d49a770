#pragma once

#include "core/compare/settings.h"

namespace wb {

/// A model with its two switches, named as the paper names it: "vmd-bigru-mtl".
struct Contender {
    QString model;
    bool vmd = false;
    bool multiTask = false;

    /// Throws an Error for an unknown model. Switches that the model lacks are dropped.
    static Contender of(const QString& model, bool vmd, bool multiTask);
    static Contender named(const QString& key);

    QString key() const;
    Message label() const;
    /// What makes the Train page's options into this contender's.
    Settings settings() const;
};

/// The MAPEs that the paper gives for electricity, heating and cooling, in percent; empty if it gives none.
Series publishedMapes(const QString& key);

struct ContenderSet {
    Choice name;
    QStringList keys;
};
/// The default, the quick baselines, each table of the paper, and all of them.
const std::vector<ContenderSet>& contenderSets();

/// `names`, with the name of a set replaced by its keys.
QStringList keysOf(const QStringList& names);
/// The contenders that keys and the names of sets stand for, each once.
std::vector<Contender> contendersOf(const QStringList& names);
/// Those of every set, then those of `more`. One that this version lacks is labelled with its key.
Choices contenderChoices(const QStringList& more);

} // namespace wb
