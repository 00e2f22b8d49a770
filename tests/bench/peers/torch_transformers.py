"""The four Transformers of docs/network.md in PyTorch, at their default sizes and for one lead."""

import math
from collections.abc import Callable

import torch
from torch import Tensor, nn
from torch.nn import functional

TASKS, DROPOUT = 3, 0.05
WIDTH, FEED_FORWARD, FACTOR, TREND_STEPS = 64, 128, 3, 25

Rule = Callable[[Tensor, Tensor, Tensor, bool], Tensor]
Activation = Callable[[Tensor], Tensor]


def dot_product(queries: Tensor, keys: Tensor, values: Tensor, causal: bool) -> Tensor:
    return functional.scaled_dot_product_attention(queries, keys, values, is_causal=causal)


def prob_sparse(queries: Tensor, keys: Tensor, values: Tensor, causal: bool) -> Tensor:
    count = queries.size(2)
    kept = min(FACTOR * math.ceil(math.log(count)), count)
    with torch.no_grad():
        scores = queries @ keys[:, :, torch.randperm(count)[:kept]].mT
        active = (scores.amax(3) - scores.mean(3)).topk(kept).indices.unsqueeze(3)
    rows = active.expand(-1, -1, -1, queries.size(3))
    mask = torch.arange(count) <= active if causal else None
    lazy = values.cumsum(2) if causal else values.mean(2, keepdim=True).expand_as(values)
    return lazy.scatter(2, rows, functional.scaled_dot_product_attention(queries.gather(2, rows), keys, values, mask))


def auto_correlation(queries: Tensor, keys: Tensor, values: Tensor, _causal: bool) -> Tensor:
    """By products, as in Wattbench: at this length they are faster than the FFT."""
    count = queries.size(2)
    steps = torch.arange(count)
    behind = (steps.unsqueeze(1) - steps).remainder(count).expand(len(queries), 1, -1, -1)
    scores = queries @ keys[:, :, -count:].mT
    correlations = scores.gather(3, behind).sum(2, keepdim=True) / queries.size(3)
    largest, delays = correlations.topk(int(FACTOR * math.log(count)))
    weights = torch.zeros_like(correlations).scatter(3, delays, largest.softmax(3))
    return weights.expand_as(scores).gather(3, behind.mT) @ values[:, :, -count:]


def with_neighbours(tokens: Tensor) -> Tensor:
    return torch.cat([tokens.roll(1, 1), tokens, tokens.roll(-1, 1)], 2)


def with_positions(tokens: Tensor) -> Tensor:
    angles = torch.arange(tokens.size(1)).unsqueeze(1) * 1e4 ** (-torch.arange(0, WIDTH, 2) / WIDTH)
    return tokens + torch.stack([angles.sin(), angles.cos()], 2).flatten(1)


def decoder_start(steps: Tensor) -> Tensor:
    return functional.pad(steps[:, steps.size(1) // 2 :], (0, 0, 0, 1))


def moving_average_matrix(count: int) -> Tensor:
    taps = (torch.arange(count).unsqueeze(1) + torch.arange(TREND_STEPS) - TREND_STEPS // 2).clamp(0, count - 1)
    return functional.one_hot(taps, count).sum(1) / TREND_STEPS


class Attention(nn.Module):
    def __init__(self, width: int = WIDTH, rule: Rule = dot_product, heads: int = 4) -> None:
        super().__init__()
        self.rule, self.heads = rule, heads
        self.query, self.key, self.value, self.output = (nn.Linear(width, width) for _ in range(4))

    def forward(self, tokens: Tensor, sources: Tensor, causal: bool = False) -> Tensor:
        queries, keys, values = (
            part.unflatten(2, (self.heads, -1)).transpose(1, 2)
            for part in (self.query(tokens), self.key(sources), self.value(sources))
        )
        mixed: Tensor = self.output(self.rule(queries, keys, values, causal).transpose(1, 2).flatten(2))
        return mixed


class Layer(nn.Module):
    """`norms` says whether each sum is normalised; otherwise the caller's `settle` takes that place."""

    def __init__(self, rule: Rule, activation: nn.Module, decoder: bool = False, norms: bool = True) -> None:
        super().__init__()
        heads = 4 if norms else 1
        self.own = Attention(WIDTH, rule, heads)
        self.cross = Attention(WIDTH, dot_product if norms else rule, heads) if decoder else None
        self.feed = nn.Sequential(nn.Linear(WIDTH, FEED_FORWARD), activation, nn.Linear(FEED_FORWARD, WIDTH))
        self.norms = nn.ModuleList(nn.LayerNorm(WIDTH) for _ in range((2 + decoder) * norms))

    def forward(self, tokens: Tensor, encoded: Tensor | None = None, settle: Activation | None = None) -> Tensor:
        norms = iter(self.norms)

        def add(base: Tensor, change: Tensor) -> Tensor:
            return (settle or next(norms))(base + functional.dropout(change, DROPOUT, self.training))

        tokens = add(tokens, self.own(tokens, tokens, self.cross is not None))
        if self.cross is not None:
            tokens = add(tokens, self.cross(tokens, encoded))
        return add(tokens, self.feed(tokens))


class EncoderDecoder(nn.Module):
    def __init__(self, channels: int, informer: bool) -> None:
        super().__init__()
        rule, activation = (prob_sparse, nn.GELU()) if informer else (dot_product, nn.ReLU())
        self.embeddings = nn.ModuleList(nn.Linear(channels * (3 if informer else 1), WIDTH) for _ in range(2))
        self.first, self.second = Layer(rule, activation), Layer(rule, activation)
        self.distilling = nn.Linear(3 * WIDTH, WIDTH) if informer else None
        self.decoder = Layer(rule, activation, decoder=True)
        self.heads = nn.Linear(WIDTH, TASKS)

    def embedded(self, which: int, steps: Tensor) -> Tensor:
        tokens = self.embeddings[which](steps if self.distilling is None else with_neighbours(steps))
        return functional.dropout(with_positions(tokens), DROPOUT, self.training)

    def forward(self, windows: Tensor) -> Tensor:
        encoded = self.first(self.embedded(0, windows))
        if self.distilling is not None:
            pooled = functional.max_pool2d(self.distilling(with_neighbours(encoded)), (3, 1), (2, 1), (1, 0))
            encoded = functional.elu(pooled)
        outputs: Tensor = self.heads(self.decoder(self.embedded(1, decoder_start(windows)), self.second(encoded))[:, -1])
        return outputs


class Inverted(nn.Module):
    def __init__(self, steps: int, channels: int) -> None:
        super().__init__()
        layers = (Layer(dot_product, nn.GELU()) for _ in range(2))
        self.layers = nn.Sequential(nn.Linear(steps, WIDTH), nn.Dropout(DROPOUT), *layers, nn.Linear(WIDTH, 1))
        self.heads = nn.Linear(channels, TASKS)

    def forward(self, windows: Tensor) -> Tensor:
        outputs: Tensor = self.heads(self.layers(windows.mT).squeeze(2))
        return outputs


class Autoformer(nn.Module):
    def __init__(self, steps: int, channels: int) -> None:
        super().__init__()
        self.averages = {count: moving_average_matrix(count) for count in (steps, (steps + 1) // 2 + 1)}
        self.embeddings = nn.ModuleList(
            nn.Sequential(nn.Linear(3 * channels, WIDTH), nn.Dropout(DROPOUT)) for _ in range(2)
        )
        self.encoder = nn.ModuleList(Layer(auto_correlation, nn.GELU(), norms=False) for _ in range(2))
        self.decoder = Layer(auto_correlation, nn.GELU(), decoder=True, norms=False)
        self.norms = nn.ModuleList(nn.LayerNorm(WIDTH) for _ in range(2))
        self.first_trend, self.trend = nn.Linear(channels, TASKS), nn.Linear(3 * WIDTH, TASKS)
        self.heads = nn.Linear(WIDTH, TASKS)

    def forward(self, windows: Tensor) -> Tensor:
        trends: list[Tensor] = []

        def seasonal(tokens: Tensor) -> Tensor:
            trends.append(self.averages[tokens.size(1)].expand(len(tokens), -1, -1) @ tokens)
            return tokens - trends[-1]

        def centred(tokens: Tensor) -> Tensor:
            return tokens - tokens.mean(1, keepdim=True)

        encoded = self.embeddings[0](with_neighbours(windows))
        for layer in self.encoder:
            encoded = layer(encoded, settle=seasonal)
        start = self.embeddings[1](with_neighbours(decoder_start(seasonal(windows))))
        decoded = self.decoder(start, centred(self.norms[0](encoded)), seasonal)
        found = with_neighbours(trends[-3] + trends[-2] + trends[-1])[:, -1]
        trend = self.first_trend(windows.mean(1)) + self.trend(found)
        return torch.add(trend, self.heads(centred(self.norms[1](decoded))[:, -1]))


TRANSFORMERS: dict[str, Callable[[int, int], nn.Module]] = {
    "transformer": lambda _, channels: EncoderDecoder(channels, informer=False),
    "itransformer": Inverted,
    "informer": lambda _, channels: EncoderDecoder(channels, informer=True),
    "autoformer": Autoformer,
}
