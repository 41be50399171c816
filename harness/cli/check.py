from harness.cli import options


def command(paths: options.Paths = None, plugins: options.Plugins = None) -> None:
    """Validate case files without running them."""
    from harness.errors import OpconformError
    from harness.settings import load_settings
    from harness.suite import load_suite

    cases = load_suite(load_settings(paths=paths, plugins=plugins)).loaded
    if not cases:
        raise OpconformError("no case was found")
    files = len({case.file for case in cases})
    print(f"{len(cases):,} valid case{'s' * (len(cases) > 1)} in {files} file{'s' * (files > 1)}")
