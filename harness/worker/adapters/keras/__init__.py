"""`tensorflow:keras`: the same adapter, with Keras's layers and losses in place of TensorFlow's functions.

Nothing else runs under this name, so a pass always speaks of Keras.
"""

from harness.worker.adapters.tensorflow import adapter

# What the plain mode takes from Keras already. The last is what MultiHeadAttention calls between its projections.
_KEPT = ("tf.keras.layers.", "tf.keras.activations.", "tf.keras.losses.", "tf.keras.ops.dot_product_attention")


def _drop_other_bindings() -> None:
    for op, bindings in list(adapter.bindings.items()):
        bindings[:] = [binding for binding in bindings if binding.api.startswith(_KEPT)]
        if not bindings:
            del adapter.bindings[op]
            adapter.lacks(op, why=f"the keras mode binds no layer to {op}, which plain tensorflow has")


adapter.name = "keras"  # so that no lack of its layers is blamed on TensorFlow
_drop_other_bindings()
