"""Every network beside the same one in PyTorch; their numbers of weights must agree.

Both use every core, single precision, batches of 64 and 3 tasks. An epoch is training plus validation on an eighth
as many samples. PyTorch is tried in several settings, and its fastest counts.
"""

import multiprocessing
import os
import tempfile
import warnings
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass

import torch
import torch.distributed
from torch import Tensor, nn

from .timing import CORES, Comparison, fastest, require_agreement, run
from .torch_composed import COMPOSITIONS, Composed
from .torch_transformers import TRANSFORMERS

PAPER = "tcn-tpa-bilstm"
BATCH = 64
TASK_WEIGHTS = (0.4, 0.3, 0.3)

Figures = dict[str, float]


@dataclass(frozen=True)
class Case:
    architecture: str
    samples: int = 1024
    steps: int = 24
    channels: int = 27
    epochs: int = 4  # The fastest counts.
    rounds: int = 1  # How often the two sides take turns.
    compiled: bool = False  # Whether torch.compile is tried too.


def weight_count(network: nn.Module) -> int:
    """Without the recurrent layers' second biases, where they only add to the first."""
    count = sum(weights.numel() for name, weights in network.named_parameters() if "bias_hh" not in name)
    grus = (layer for layer in network.modules() if isinstance(layer, nn.GRU))
    return count + sum(2 * layer.num_layers * layer.hidden_size for layer in grus)


def time_share(case: Case, processes: int, compiled: bool = False) -> Figures:
    """Time one process's share of the work."""
    torch.set_num_threads(CORES // processes)
    torch.set_flush_denormal(True)
    network: nn.Module
    if case.architecture in TRANSFORMERS:
        network = TRANSFORMERS[case.architecture](case.steps, case.channels)
    else:
        network = Composed(case.architecture, case.steps, case.channels)
        if compiled:  # The compiler leaves nn.LSTM alone, so only the convolutions can gain.
            network.front = torch.compile(network.front, dynamic=False)
    trained = network if processes == 1 else nn.parallel.DistributedDataParallel(network, gradient_as_bucket_view=True)
    inputs = torch.randn(case.samples // processes, case.steps, case.channels)
    targets = inputs[:, -1, :3] - inputs[:, 0, 1:4]
    task_weights = torch.tensor(TASK_WEIGHTS)
    optimiser = torch.optim.Adam(network.parameters(), fused=True)
    schedule = torch.optim.lr_scheduler.CosineAnnealingLR(optimiser, case.epochs * case.samples // BATCH)

    def predict(windows: Tensor) -> Tensor:
        network.eval()
        with torch.inference_mode():
            return torch.cat([network(part) for part in torch.split(windows, 128)])

    def epoch() -> None:
        network.train()
        for batch in torch.split(torch.randperm(len(inputs)), BATCH // processes):
            optimiser.zero_grad()
            ((trained(inputs[batch]) - targets[batch]).square().mean(0) @ task_weights).backward()
            optimiser.step()
            schedule.step()
        predict(inputs[: len(inputs) // 8])

    return {
        "weights": weight_count(network),
        "epoch": fastest(epoch, case.epochs, 0)[0],
        "predict_all": fastest(lambda: predict(inputs[: 1024 // processes]), 3, 0)[0],
        "predict_one": fastest(lambda: predict(inputs[:1]), 20, 0)[0],
    }


def join_group(meeting_point: str, rank: int) -> None:
    os.environ["GLOO_SOCKET_IFNAME"] = "lo"
    torch.distributed.init_process_group("gloo", f"file://{meeting_point}", rank=rank, world_size=CORES)
    warnings.filterwarnings("ignore", "Grad strides")  # They differ only in dimensions of size 1.


def time_both(case: Case, pool: ProcessPoolExecutor) -> tuple[Figures, Figures]:
    ours: list[Figures] = []
    theirs: list[Figures] = []
    for _ in range(case.rounds):
        for compiled in (False, True)[: 1 + case.compiled]:
            theirs.append(pool.submit(time_share, case, 1, compiled).result())
        ours.append(run("bench_network", case.architecture, case.samples, case.steps, case.channels, case.epochs))
        shares = list(pool.map(time_share, [case] * CORES, [CORES] * CORES))
        theirs.append({key: max(share[key] for share in shares) for key in shares[0]})
    require_agreement(f"The weights of {case.architecture}", ours[0]["weights"], theirs[0]["weights"], 0)
    first, second = ({key: min(one[key] for one in runs) for key in runs[0]} for runs in (ours, theirs))
    return first, second


def share_of_peak(case: Case, seconds: float) -> float:
    """Counts the products of the paper's convolutions and LSTMs that are needed: none for taps before the window."""
    sums = 0.0
    for inputs, kernel, dilation in [(case.channels, 7, 1), (76, 5, 2), (76, 3, 4), (76, 3, 8)]:
        taps = sum(max(case.steps - tap * dilation, 0) for tap in range(kernel))
        sums += 76 * (taps * (inputs + 76) + case.steps * inputs)
    sums += sum(2 * 256 * (case.steps * inputs + (case.steps - 1) * 64) for inputs in (76, 128))
    no_input_gradient = 76 * case.channels * (8 * case.steps - 21)
    operations = 2 * case.samples * ((3 + 1 / 8) * sums - no_input_gradient)
    return operations / seconds / run("bench_network", "peak")["flops"]


def compare(_seed: int) -> Iterator[Comparison]:
    # The allocator settings that Wattbench gives itself.
    os.environ.update(MALLOC_MMAP_THRESHOLD_=str(32 << 20), MALLOC_TRIM_THRESHOLD_=str(128 << 20))
    usual = Case(PAPER, rounds=2, compiled=True)
    cases = [usual, Case(PAPER, 512, steps=96, channels=9, epochs=3), Case(PAPER, 70_016, epochs=1)]
    cases += [Case(name) for name in (*COMPOSITIONS, *TRANSFORMERS) if name != PAPER]
    context = multiprocessing.get_context("spawn")
    with tempfile.TemporaryDirectory() as folder, ProcessPoolExecutor(CORES, context) as pool:
        list(pool.map(join_group, [f"{folder}/meeting"] * CORES, range(CORES)))
        for case in cases:
            ours, theirs = time_both(case, pool)
            job, target = f"Epoch of `{case.architecture}`", 1 if case.architecture in TRANSFORMERS else 2
            if case.architecture == PAPER:
                job, target = f"{job}, at {share_of_peak(case, ours['epoch']):.0%} of the sgemm peak", 3
            size = f"{case.samples:,} samples of {case.steps} x {case.channels}"
            yield Comparison(job, size, "PyTorch", ours["epoch"], theirs["epoch"], target)
            if case == usual:
                for key, size in [("predict_one", "1 sample"), ("predict_all", "1,024 samples")]:
                    yield Comparison("Its predictions", size, "PyTorch", ours[key], theirs[key])
