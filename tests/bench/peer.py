"""Time PyTorch on a case that the timer has saved: peer.py CASE FILE."""

import resource
import statistics
import sys
import time
from pathlib import Path
from typing import Callable

import torch


class Case:
    """A network w, a on the points x with weights c, its outputs u and its target y."""

    def __init__(self, path: Path, dtype: torch.dtype) -> None:
        numbers = torch.frombuffer(bytearray(path.read_bytes()), dtype=torch.float64)
        n, D, m = (int(size) for size in numbers[:3])
        saved = numbers[4:].to(dtype).split([n * D, m * D, m, n, n, n])
        x, w, self.a, self.c, self.y, self.ours = (part.clone() for part in saved)
        self.x, self.w = x.view(n, D), w.view(m, D)
        self.u = torch.zeros_like(self.y)
        self.eta, self.scale = float(numbers[3]), m**-0.5


def autograd(p: Case, _block: int) -> None:
    """Leaves in u the outputs from before the step."""
    p.w.requires_grad_()
    u = torch.relu(p.x @ p.w.T) @ p.a * p.scale
    (slope,) = torch.autograd.grad((p.c * (p.y - u) ** 2).sum() / 2, p.w)
    p.w.detach().sub_(p.eta * slope)
    p.u = u.detach()


def blocked(p: Case, block: int) -> None:
    pulls = (p.eta * p.scale * p.c * (p.y - p.u))[:, None] * p.x
    across = p.x.T.contiguous()
    room = torch.empty(block, len(p.y), dtype=p.x.dtype)
    p.u = torch.zeros_like(p.y)
    for w, a in zip(p.w.split(block), p.a.split(block)):
        z = room[: len(a)]
        active = torch.mm(w, across, out=z).ge_(0)
        w.addcmul_(a[:, None], active @ pulls)
        p.u.addmv_(torch.mm(w, across, out=z).relu_().T, a, alpha=p.scale)


Step = Callable[[Case, int], None]


def milliseconds(step: Step, path: Path, block: int) -> float:
    case, times = Case(path, torch.float32), []
    for _ in range(5):
        begun = time.process_time()
        step(case, block)
        times.append(1000 * (time.process_time() - begun))
    return statistics.median(times)


def report(name: str, path: Path, step: Step, blocks: list[int], calls: int) -> None:
    """After so many calls of the step, u should be our outputs after two steps."""
    best = min(milliseconds(step, path, block) for block in blocks)
    memory = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
    case = Case(path, torch.float64)
    engine = "torch-" + step.__name__
    print(name, engine, f"{best:.4g}", len(case.a), len(case.y), 0, memory, sep="\t")
    for _ in range(calls):
        step(case, blocks[0])
    if not (case.u - case.ours).abs().max() < 1e-9:
        sys.exit(f"PyTorch's {step.__name__} step disagrees")


torch.set_num_threads(1)
report(sys.argv[1], Path(sys.argv[2]), blocked, [32, 64, 128, 256, 512], calls=2)
report(sys.argv[1], Path(sys.argv[2]), autograd, [0], calls=3)
