"""The recurrent and convolutional networks of docs/network.md in PyTorch, at their default sizes."""

from collections.abc import Callable

import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.parametrizations import weight_norm

from .torch_transformers import DROPOUT, TASKS, Attention

WIDTH, UNITS, FILTERS, FEATURES = 76, 64, 16, 4
COMPOSITIONS = {
    "tcn-tpa-bilstm": ("tcn", "bilstm", "pattern"),
    "lstm": ("", "lstm", "final"),
    "bilstm": ("", "bilstm", "final"),
    "tpa-bilstm": ("", "bilstm", "pattern"),
    "bigru": ("", "bigru", "final"),
    "tcn": ("tcn", "", "final"),
    "tcn-tpa-bigru": ("tcn", "bigru", "pattern"),
    "cnn-bilstm": ("cnn", "bilstm", "final"),
    "tcn-bilstm-attention": ("tcn", "bilstm", "self"),
    "gcn-bilstm": ("graph", "bilstm", "final"),
}


class Causal(nn.Module):
    """Conv2d of height 1, because it can run channels-last, which is faster than Conv1d."""

    def __init__(self, inputs: int, kernel: int, dilation: int = 1) -> None:
        super().__init__()
        self.padding = ((kernel - 1) * dilation, 0)
        self.convolution = nn.Conv2d(inputs, WIDTH, (1, kernel), dilation=(1, dilation))

    def forward(self, sequence: Tensor) -> Tensor:
        result = self.convolution(functional.pad(sequence, self.padding)).relu_()
        return functional.dropout(result, DROPOUT, self.training)


class Block(nn.Module):
    def __init__(self, inputs: int, kernel: int, dilation: int) -> None:
        super().__init__()
        self.first, self.second = Causal(inputs, kernel, dilation), Causal(WIDTH, kernel, dilation)
        weight_norm(self.first.convolution)
        weight_norm(self.second.convolution)
        self.shortcut = nn.Conv2d(inputs, WIDTH, 1)

    def forward(self, sequence: Tensor) -> Tensor:
        return torch.add(self.second(self.first(sequence)), self.shortcut(sequence))


class Convolutions(nn.Module):
    def __init__(self, *layers: nn.Module) -> None:
        super().__init__()
        self.layers = nn.Sequential(*layers)

    def forward(self, windows: Tensor) -> Tensor:
        features: Tensor = self.layers(windows.unsqueeze(1).permute(0, 3, 1, 2))
        return features.squeeze(2).transpose(1, 2)


class Graph(nn.Module):
    def __init__(self, nodes: int) -> None:
        super().__init__()
        self.edges = nn.Parameter(torch.full((nodes, nodes), -2.0))
        self.weights = nn.Parameter(torch.rand(FEATURES, 1))
        self.bias = nn.Parameter(torch.rand(FEATURES, 1))
        self.second = nn.Linear(FEATURES, FEATURES)

    def forward(self, windows: Tensor) -> Tensor:
        links = (self.edges + self.edges.T).sigmoid() + torch.eye(len(self.edges))
        scales = links.sum(1).rsqrt()
        adjacency = links * scales * scales.unsqueeze(1)
        hidden = ((windows @ adjacency).unsqueeze(2) * self.weights + self.bias).relu()
        features: Tensor = self.second((hidden @ adjacency).transpose(2, 3))
        return features.flatten(2)


class PatternAttention(nn.Module):
    """With the same short cut as Wattbench's: the filters act on the query and on the pooled states."""

    def __init__(self, steps: int, width: int) -> None:
        super().__init__()
        self.filters = nn.Parameter(torch.empty(FILTERS, steps - 1).uniform_(-0.2, 0.2))
        self.score = nn.Linear(width, FILTERS, bias=False)
        self.state = nn.Linear(width, width, bias=False)
        self.context = nn.Linear(FILTERS, width, bias=False)

    def forward(self, states: Tensor) -> Tensor:
        last, earlier = states[:, -1], states[:, :-1]
        attention = ((self.score(last) @ self.filters).unsqueeze(1) @ earlier).sigmoid()
        context = (earlier @ attention.transpose(1, 2)).squeeze(2) @ self.filters.T
        return torch.add(self.state(last), self.context(context))


class Composed(nn.Module):
    def __init__(self, architecture: str, steps: int, channels: int) -> None:
        super().__init__()
        front, memory, self.summary = COMPOSITIONS[architecture]
        self.front: Callable[[Tensor], Tensor] = nn.Identity()
        width = channels
        if front == "tcn":
            blocks = Block(channels, 7, 1), Block(WIDTH, 5, 2), Block(WIDTH, 3, 4), Block(WIDTH, 3, 8)
            self.front, width = Convolutions(*blocks), WIDTH
        elif front == "cnn":
            self.front, width = Convolutions(Causal(channels, 3), Causal(WIDTH, 3), nn.MaxPool2d((1, 2))), WIDTH
        elif front == "graph":
            self.front, width = Graph(channels), channels * FEATURES
        self.memory: nn.Module | None = None
        self.forward_width = width
        if memory:
            both = memory != "lstm"
            cell = nn.GRU if memory == "bigru" else nn.LSTM
            self.memory = cell(width, UNITS, num_layers=2, bidirectional=both, batch_first=True)
            self.forward_width, width = UNITS, UNITS * (1 + both)
        if self.summary != "final":
            self.attention = PatternAttention(steps, width) if self.summary == "pattern" else Attention(width)
        self.heads = nn.Linear(width, TASKS)

    def forward(self, windows: Tensor) -> Tensor:
        states = self.front(windows)
        if self.memory is not None:
            states, _ = self.memory(states)
        if self.summary == "pattern":
            summary = self.attention(states)
        elif self.summary == "self":
            summary = self.attention(states[:, -1:], states).squeeze(1)
        else:
            summary = torch.cat([states[:, -1, : self.forward_width], states[:, 0, self.forward_width :]], 1)
        outputs: Tensor = self.heads(summary)
        return outputs
