"""From a failure to what a framework's maintainer asks for: a small case, a script, a report and a release."""
