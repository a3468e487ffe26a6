from tools.parameter_table import PAGE, table


def test_the_manual_lists_the_parameters_as_declared():
    assert PAGE.read_text("utf-8").endswith(table()), "run: python -m tools.parameter_table"
