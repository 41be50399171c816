"""Record what an adapter and a binding do with their framework, for `opconform repro` to print.

Their own code runs, on real tensors. So branches are decided and helpers vanish, and only the framework's calls remain.
"""
