#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>

// Both the network module and the drawing of a network read this table.

namespace wb {

/// The stages of a recurrent or convolutional network.
struct Composition {
    enum class Front { None, Tcn, Cnn, Graph };
    enum class Memory { None, Lstm, BiLstm, BiGru };
    enum class Summary { FinalState, PatternAttention, SelfAttention };

    Front front;
    Memory memory;
    Summary summary;
};

/// None for a Transformer.
inline std::optional<Composition> compositionOf(std::string_view architecture) {
    using Front = Composition::Front;
    using Memory = Composition::Memory;
    using Summary = Composition::Summary;
    using Row = std::pair<std::string_view, Composition>;
    static constexpr auto rows = std::to_array<Row>({
        {"lstm", {Front::None, Memory::Lstm, Summary::FinalState}},
        {"bilstm", {Front::None, Memory::BiLstm, Summary::FinalState}},
        {"tpa-bilstm", {Front::None, Memory::BiLstm, Summary::PatternAttention}},
        {"tcn-tpa-bilstm", {Front::Tcn, Memory::BiLstm, Summary::PatternAttention}},
        {"bigru", {Front::None, Memory::BiGru, Summary::FinalState}},
        {"tcn", {Front::Tcn, Memory::None, Summary::FinalState}},
        {"tcn-tpa-bigru", {Front::Tcn, Memory::BiGru, Summary::PatternAttention}},
        {"cnn-bilstm", {Front::Cnn, Memory::BiLstm, Summary::FinalState}},
        {"tcn-bilstm-attention", {Front::Tcn, Memory::BiLstm, Summary::SelfAttention}},
        {"gcn-bilstm", {Front::Graph, Memory::BiLstm, Summary::FinalState}},
    });
    const auto found = std::ranges::find(rows, architecture, &Row::first);
    return found == rows.end() ? std::nullopt : std::optional(found->second);
}

} // namespace wb
