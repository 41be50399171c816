from harness.cli import options


def command(plugins: options.Plugins = None) -> None:
    """Print a JSON Schema of case files, for editors."""
    import json

    from harness.cases.json_schema import json_schema
    from harness.plugins import load_plugins
    from harness.project.settings import load_settings

    load_plugins(load_settings(plugins=plugins).plugins)
    print(json.dumps(json_schema(), indent=1))
