"""Plays on a two-node Ray cluster. test_ray.py starts this in a network namespace."""

import fcntl
import json
import os
import socket
import struct
import sys
import tempfile
import time
from pathlib import Path

import pytest

from tests.lab.commands import WARCOURT, run
from warcourt.lab.jobs import WorkerError, Workers
from warcourt.lab.study import Study

ARENA = [*WARCOURT, "arena", "voltrine", "tests.lab.bots:dies_once", "easy", "--games=8", "--json"]
STUDY = Study("voltrine", "easy", games=24)
SIOCSIFFLAGS, IFF_UP = 0x8914, 1


def raise_loopback():
    # Ray probes the addresses of cloud metadata services, so it must have no way out.
    if [name for _, name in socket.if_nameindex()] != ["lo"]:
        sys.exit("this runs only in a network namespace that has nothing but loopback")
    with socket.socket() as handle:
        fcntl.ioctl(handle, SIOCSIFFLAGS, struct.pack("16sh22x", b"lo", IFF_UP))


def study_but_lose(node, cluster):
    """Remove a node as soon as both are seen to have played."""

    def play(index):
        import ray

        return ray.get_runtime_context().get_node_id(), STUDY.play(index)

    with Workers(ray=cluster.address) as workers:
        nodes = set()
        while len(nodes) < 2:
            nodes |= {played_on for played_on, _ in workers.map(play, range(4))}
        outcomes = []
        for _, (_, outcome) in workers.run(play, range(STUDY.games)):
            outcomes.append(outcome)
            if len(outcomes) == 4:
                cluster.remove_node(node, allow_graceful=False)
    return STUDY.report(outcomes)


def starve(cluster, node):
    """Leave only a node whose monitor finds memory short whatever it holds: none is really used."""
    import ray

    def think(task):
        time.sleep(900)

    with Workers(ray=cluster.address) as workers:
        squatter = ray.remote(num_cpus=1)(type("Squatter", (), {})).remote()
        ray.get(squatter.__ray_ready__.remote())
        os.environ.update(RAY_memory_usage_threshold="0.0001")
        cluster.add_node(**node)
        with pytest.raises(WorkerError, match=r"4 workers in a row ran out of memory .* 'hog'"):
            list(workers.run(think, ["hog"]))


def main(scratch):
    raise_loopback()
    os.environ |= {"RAY_USAGE_STATS_ENABLED": "0", "RAY_TMPDIR": scratch}
    with pytest.raises(WorkerError, match=r"no Ray cluster answers at '127\.0\.0\.1:6379'"):
        Workers(ray="127.0.0.1:6379")
    from ray.cluster_utils import Cluster

    node = {"num_cpus": 1, "node_ip_address": "127.0.0.1", "object_store_memory": 80 * 2**20}
    cluster = Cluster(initialize_head=True, head_node_args=node | {"include_dashboard": False})
    try:
        second = cluster.add_node(**node)
        arena = json.loads(run([*ARENA, "--ray", cluster.address], Path()).stdout)
        Path("results.json").write_text(json.dumps([arena, study_but_lose(second, cluster)]))
        starve(cluster, node)
    finally:
        cluster.shutdown()


if __name__ == "__main__":
    # Not under pytest's folder, whose path is too long for Ray's sockets.
    with tempfile.TemporaryDirectory(prefix="ray", ignore_cleanup_errors=True) as folder:
        main(folder)
