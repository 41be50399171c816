from support import case, verdicts


def test_relu_passes_on_torch():
    assert set(verdicts("torch", case("relu", {"x": [-1, 0, 2]})).values()) == {"pass"}
