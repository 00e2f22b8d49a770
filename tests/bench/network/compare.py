"""Time the paper's network in Wattbench and in PyTorch, side by side.

    cmake --build build --target bench_network
    python tests/bench/network/compare.py [build/tests/bench_network]

Both use every core, single precision, batches of 64, 24 steps, 27 channels and 3 tasks. An epoch is training
plus validation. PyTorch is tried in several settings, and its fastest counts. The first run is slower,
because torch.compile fills its cache.
"""

import argparse
import json
import multiprocessing
import os
import subprocess
import tempfile
import time
import warnings
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import torch
import torch.distributed
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.parametrizations import weight_norm

STEPS, CHANNELS, BATCH = 24, 27, 64
TASK_WEIGHTS = (0.4, 0.3, 0.3)
TRAINING, VALIDATION, EPOCHS, ROUNDS = 1024, 128, 5, 2
CORES = len(os.sched_getaffinity(0))
JOBS = {
    "epoch": f"Epoch of {TRAINING} samples",
    "predict_all": f"Predict {TRAINING} samples",
    "predict_one": "Predict one sample",
}

Timings = dict[str, float]


class Block(nn.Module):
    """Conv2d of height 1, because it can run channels-last, which is faster than Conv1d."""

    def __init__(self, inputs: int, outputs: int, kernel: int, dilation: int) -> None:
        super().__init__()
        self.padding = ((kernel - 1) * dilation, 0)
        self.convolutions = nn.ModuleList(
            weight_norm(nn.Conv2d(width, outputs, (1, kernel), dilation=(1, dilation)))
            for width in (inputs, outputs)
        )
        self.shortcut = nn.Conv2d(inputs, outputs, 1)

    def forward(self, sequence: Tensor) -> Tensor:
        result = sequence
        for convolution in self.convolutions:
            result = convolution(functional.pad(result, self.padding)).relu_()
            result = functional.dropout(result, 0.05, self.training)
        return torch.add(result, self.shortcut(sequence))


class Network(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.blocks: Callable[[Tensor], Tensor] = nn.Sequential(
            Block(CHANNELS, 76, 7, 1), Block(76, 76, 5, 2), Block(76, 76, 3, 4), Block(76, 76, 3, 8)
        )
        self.lstm = nn.LSTM(76, 64, num_layers=2, bidirectional=True)
        self.filters = nn.Parameter(torch.empty(16, STEPS - 1).uniform_(-0.2, 0.2))
        self.score = nn.Linear(128, 16, bias=False)
        self.state = nn.Linear(128, 128, bias=False)
        self.context = nn.Linear(16, 128, bias=False)
        self.heads = nn.Linear(128, len(TASK_WEIGHTS))

    def forward(self, windows: Tensor) -> Tensor:
        features = self.blocks(windows.unsqueeze(1).permute(0, 3, 1, 2))
        states, _ = self.lstm(features.squeeze(2).permute(2, 0, 1))
        last, earlier = states[-1], states[:-1].transpose(0, 1)
        # The same short cut as Wattbench's: the filters act on the query and on the pooled states.
        attention = ((self.score(last) @ self.filters).unsqueeze(1) @ earlier).sigmoid()
        context = (earlier @ attention.transpose(1, 2)).squeeze(2) @ self.filters.T
        outputs: Tensor = self.heads(self.state(last) + self.context(context))
        return outputs

    def weight_count(self) -> int:
        """Without the LSTM's second bias, which only adds to its first."""
        return sum(weights.numel() for name, weights in self.named_parameters() if "bias_hh" not in name)


@dataclass(frozen=True)
class Setting:
    name: str
    processes: int = 1
    compiled: bool = False


def fastest(runs: int, action: Callable[[], object]) -> float:
    seconds = []
    for _ in range(runs):
        start = time.perf_counter()
        action()
        seconds.append(time.perf_counter() - start)
    return min(seconds)


def time_process(setting: Setting, rank: int, meeting_point: str) -> Timings:
    """Time one process's share of the work."""
    torch.set_num_threads(CORES // setting.processes)
    torch.set_flush_denormal(True)
    torch.manual_seed(rank)
    network = Network()
    if setting.compiled:  # The compiler leaves nn.LSTM alone, so only the convolutions can gain.
        network.blocks = torch.compile(network.blocks, dynamic=False)
    trained: nn.Module = network
    if setting.processes > 1:
        os.environ["GLOO_SOCKET_IFNAME"] = "lo"
        torch.distributed.init_process_group(
            "gloo", f"file://{meeting_point}", rank=rank, world_size=setting.processes
        )
        trained = nn.parallel.DistributedDataParallel(network, gradient_as_bucket_view=True)
        warnings.filterwarnings("ignore", "Grad strides")  # They differ only in dimensions of size 1.
    inputs = torch.randn(TRAINING // setting.processes, STEPS, CHANNELS)
    targets = inputs[:, -1, :3] - inputs[:, 0, 1:4]
    task_weights = torch.tensor(TASK_WEIGHTS)
    optimiser = torch.optim.Adam(network.parameters(), fused=True)
    schedule = torch.optim.lr_scheduler.CosineAnnealingLR(optimiser, (EPOCHS + 1) * TRAINING // BATCH)

    def predict(windows: Tensor) -> Tensor:
        network.eval()
        with torch.inference_mode():
            return torch.cat([network(part) for part in torch.split(windows, 128)])

    def epoch() -> None:
        network.train()
        for batch in torch.split(torch.randperm(len(inputs)), BATCH // setting.processes):
            optimiser.zero_grad()
            ((trained(inputs[batch]) - targets[batch]).square().mean(0) @ task_weights).backward()
            optimiser.step()
            schedule.step()
        predict(inputs[: VALIDATION // setting.processes])

    return {
        "epoch": fastest(EPOCHS + 1, epoch),  # The first one warms up.
        "predict_all": fastest(3, lambda: predict(inputs)),
        "predict_one": fastest(50, lambda: predict(inputs[:1])),
    }


def time_pytorch(setting: Setting) -> Timings:
    context = multiprocessing.get_context("spawn")
    with tempfile.TemporaryDirectory() as folder, ProcessPoolExecutor(setting.processes, context) as pool:
        runs = [
            pool.submit(time_process, setting, rank, f"{folder}/meeting") for rank in range(setting.processes)
        ]
        return {job: max(run.result()[job] for run in runs) for job in JOBS}


def time_wattbench(program: Path) -> Timings:
    command = [str(part) for part in (program, TRAINING, VALIDATION, EPOCHS + 1, CORES)]
    timings: Timings = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)
    if timings["weights"] != Network().weight_count():
        raise SystemExit("The two networks differ in their number of weights.")
    return timings


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("program", nargs="?", type=Path, default=Path("build/tests/bench_network"))
    arguments = parser.parse_args()
    # The allocator settings that Wattbench gives itself.
    os.environ.update(MALLOC_MMAP_THRESHOLD_=str(32 << 20), MALLOC_TRIM_THRESHOLD_=str(128 << 20))
    settings = [
        Setting("threads"),
        Setting("threads, compiled", compiled=True),
        Setting("a process per core", processes=CORES),
    ]

    runs: dict[str, list[Timings]] = {}
    for setting in settings * ROUNDS:
        runs.setdefault("Wattbench", []).append(time_wattbench(arguments.program))
        runs.setdefault(f"PyTorch, {setting.name}", []).append(time_pytorch(setting))
    best = {name: {job: min(run[job] for run in own) for job in JOBS} for name, own in runs.items()}

    print(f"PyTorch {torch.__version__}, {CORES} cores, milliseconds")
    print(f"{'':30}" + "".join(f"{title:>24}" for title in JOBS.values()))
    for name, timings in best.items():
        print(f"{name:30}" + "".join(f"{1000 * timings[job]:24.2f}" for job in JOBS))
    ours = best.pop("Wattbench")
    ratios = (min(timings[job] for timings in best.values()) / ours[job] for job in JOBS)
    print(f"{'Best PyTorch / Wattbench':30}" + "".join(f"{ratio:23.1f}x" for ratio in ratios))


if __name__ == "__main__":
    main()
