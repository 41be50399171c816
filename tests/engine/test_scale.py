"""Lanes and Dask give the rows of a plain run."""

import json
import subprocess
import time

import numpy as np
import psutil
import pytest
from distributed import LocalCluster

from samples import ordinary_batch_norms
from support import command_line, opconform, read_results

ARGUMENTS = "run", "cases.yaml", "-t", "mxnet", "--no-baseline"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("scale")
    np.save(folder / "x.npy", np.array([1, np.nan]))
    cases = [*ordinary_batch_norms(1500), {"id": "from-file", "op": "relu", "inputs": {"x": {"file": "x.npy"}}}]
    (folder / "cases.yaml").write_text(json.dumps(cases))
    assert opconform(*ARGUMENTS, "-j", 1, "--out", "plain", cwd=folder).returncode == 1
    return folder


def test_lanes_give_the_same_rows_in_the_same_order(folder):
    assert opconform(*ARGUMENTS, "-j", 3, "--out", "lanes", cwd=folder).returncode == 1
    assert read_results(folder / "lanes") == read_results(folder / "plain")


def test_a_cluster_that_loses_a_worker_gives_the_same_rows(folder):
    with LocalCluster(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None) as cluster:
        command = command_line(*ARGUMENTS, "--scheduler", cluster.scheduler_address, "--out", "cluster")
        with subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL) as process:
            results = folder / "cluster" / "results.csv"
            while process.poll() is None and not (results.exists() and results.stat().st_size > 10_000):
                time.sleep(0.02)
            psutil.Process(next(iter(cluster.workers.values())).pid).kill()
            assert not json.loads((folder / "cluster" / "run.json").read_text())["complete"]
            assert process.wait(300) == 1
    assert read_results(folder / "cluster") == read_results(folder / "plain")
