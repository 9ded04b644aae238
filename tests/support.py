from pathlib import Path

PROJECT = Path(__file__).parent.parent
SAMPLE_VAULT = PROJECT / "vault"


def write_files(folder, files):
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder
