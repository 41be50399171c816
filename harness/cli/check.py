from harness.cli import options


def command(paths: options.Paths = None, plugins: options.Plugins = None) -> None:
    """Validate case files without running them."""
    from harness.common.errors import OpconformError, counted
    from harness.project.settings import load_settings
    from harness.project.suite import load_suite

    cases = load_suite(load_settings(paths=paths, plugins=plugins)).loaded
    if not cases:
        raise OpconformError("no case was found")
    print(counted(len(cases), "valid case"), "in", counted(len({case.file for case in cases}), "file"))
