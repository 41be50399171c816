from onnx_nodes import survey

# ONNX defines the maximum of nothing as an infinity. For NumPy, torch and us it is an error.
DEFINED_OTHERWISE = {"test_reduce_max_empty_set", "test_reduce_min_empty_set"}


def test_the_reference_agrees_with_onnxs_own_node_tests():
    results = survey()
    assert {name for name, agreed in results.items() if not agreed} == DEFINED_OTHERWISE
    assert len(results) > 400
