import nbclient
import nbformat
import pytest


def shown(notebook):
    """The formulas that each cell shows, and where it shows a figure."""
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert not [output for output in outputs if output.get("name") == "stderr"]
    data = [output.get("data", {}) for output in outputs]
    return [one.get("text/latex", "figure") for one in data if "text/latex" in one or "image/svg+xml" in one]


def executed(notebook, folder):
    return nbclient.NotebookClient(notebook, resources={"metadata": {"path": str(folder)}}).execute()


@pytest.mark.parametrize("name", ["paper", "research"])
def test_a_notebook_runs_and_shows_what_is_stored(root, tmp_path, name):
    notebook = nbformat.read(root / f"examples/{name}.ipynb", as_version=4)
    stored = shown(notebook)
    assert stored.count("figure") >= 4 and shown(executed(notebook, tmp_path)) == stored


def test_a_notebook_shows_progress_and_its_stop_button_works(tmp_path):
    code = """
        import os, signal, threading, omegaboard as ob
        threading.Timer(2.5, os.kill, [os.getpid(), signal.SIGINT]).start()
        try:
            ob.load("paper:1").value(effort=10**6)
        except KeyboardInterrupt:
            print("stopped")
    """
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(code)])
    progress, printed = executed(notebook, tmp_path).cells[0].outputs
    assert (progress.output_type, progress.data, printed.text) == ("display_data", {}, "stopped\n")
