"""`pytest cases/` runs the bundled suite, through the plug-in that an installed opconform brings."""


def pytest_configure(config):
    config.addinivalue_line("opconform_paths", config.rootpath / "cases")
