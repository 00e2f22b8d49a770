#pragma once

#include "core/base/archive.h"
#include "core/learners/tree.h"

#include <Eigen/Core>

// What learners hold, as plain arrays.

namespace wb::archive {

/// A matrix is stored as its row count and its values, column by column.
template <class Scalar, int Rows, int Columns, int... More>
struct Adapter<Eigen::Matrix<Scalar, Rows, Columns, More...>> {
    using Matrix = Eigen::Matrix<Scalar, Rows, Columns, More...>;

    static QCborValue write(const Matrix& matrix) {
        return QCborMap{
            {"rows", static_cast<qint64>(matrix.rows())},
            {"values", encode(std::vector<Scalar>(matrix.data(), matrix.data() + matrix.size()))}};
    }

    static void read(const QCborValue& stored, Matrix& matrix) {
        const auto values = decoded<std::vector<Scalar>>(stored[QLatin1String("values")]);
        const qint64 rows = stored[QLatin1String("rows")].toInteger();
        const qint64 columns = rows > 0 ? std::ssize(values) / rows : std::max(Columns, 0);
        requireStored(rows >= 0 && rows * columns == std::ssize(values) && (Rows < 0 || rows == Rows) &&
                      (Columns < 0 || columns == Columns));
        matrix = Eigen::Map<const Matrix>(values.data(), rows, columns);
    }
};

template <>
struct Adapter<Tree> {
    static QCborValue write(const Tree& tree) {
        Series values;
        std::vector<std::int32_t> links;
        for (const Tree::Node& node : tree.nodes) {
            values.push_back(node.value);
            links.insert(links.end(), {node.column, node.left});
        }
        return QCborMap{{"values", encode(values)}, {"links", encode(links)}};
    }

    /// Links lead only onwards, so every walk ends.
    static void read(const QCborValue& stored, Tree& tree) {
        const auto values = decoded<Series>(stored[QLatin1String("values")]);
        const auto links = decoded<std::vector<std::int32_t>>(stored[QLatin1String("links")]);
        requireStored(!values.empty() && links.size() == 2 * values.size());
        for (Index at = 0; at < std::ssize(values); ++at) {
            const Tree::Node& node = tree.nodes.emplace_back(values[at], links[2 * at], links[2 * at + 1]);
            requireStored(node.isLeaf() || (node.left > at && node.left < std::ssize(values) - 1));
            tree.leastWidth = std::max(tree.leastWidth, Index{node.column} + 1);
        }
    }
};

} // namespace wb::archive
