"""Runs the lab's commands on a two-node Ray cluster. test_ray.py starts it in a namespace."""

import fcntl
import json
import os
import socket
import struct
import sys
from pathlib import Path

from tests.lab.commands import WARCOURT, run, timeless

SIOCSIFFLAGS, IFF_UP = 0x8914, 1


def raise_loopback():
    # Ray probes the addresses of cloud metadata services, so it must have no way out.
    if [name for _, name in socket.if_nameindex()] != ["lo"]:
        sys.exit("this runs only in a network namespace that has nothing but loopback")
    with socket.socket() as handle:
        fcntl.ioctl(handle, SIOCSIFFLAGS, struct.pack("16sh22x", b"lo", IFF_UP))


def node_of(_task):
    import ray

    return ray.get_runtime_context().get_node_id()


def outlive_a_node(cluster, doomed):
    """Remove a node in mid-match. Returns the nodes that worked, and the games that came back."""
    from warcourt.lab.arena import Match
    from warcourt.lab.jobs import Workers

    match = Match("voltrine", ["easy", "random"], games=24)
    with Workers(ray=cluster.address) as workers:
        nodes = set()
        while len(nodes) < 2:
            nodes |= set(workers.map(node_of, range(8)))
        outcomes = []
        for _, outcome in workers.run(match.play, range(match.games)):
            outcomes.append(outcome)
            if len(outcomes) == 4:
                cluster.remove_node(doomed, allow_graceful=False)
    return timeless(match.report(outcomes, Path()))


def main():
    raise_loopback()
    os.environ |= {"RAY_USAGE_STATS_ENABLED": "0", "MARKER": str(Path("killed").resolve())}
    from ray.cluster_utils import Cluster

    node = {"num_cpus": 1, "node_ip_address": "127.0.0.1", "object_store_memory": 80 * 2**20}
    cluster = Cluster(initialize_head=True, head_node_args=node | {"include_dashboard": False})
    try:
        second = cluster.add_node(**node)
        printed = [
            run([*WARCOURT, *command, "--ray", cluster.address], Path()).stdout
            for command in json.loads(sys.argv[1])
        ]
        report = outlive_a_node(cluster, second)
        Path("results.json").write_text(json.dumps({"printed": printed, "after_loss": report}))
    finally:
        cluster.shutdown()


if __name__ == "__main__":
    main()
