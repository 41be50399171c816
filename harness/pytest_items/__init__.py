"""Cases as pytest items. `harness.pytest_plugin` imports this only for a project that names case folders."""
